<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.turnwise</groupId>
    <artifactId>turnwise</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>bots</artifactId>
  <description>The bots that play: search, evaluation and levels.</description>

  <dependencies>
    <dependency>
      <groupId>io.turnwise</groupId>
      <artifactId>shared-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
