<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.turnwise</groupId>
    <artifactId>turnwise</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>web</artifactId>
  <description>The board element and the page to play on, bundled by esbuild. Building it needs no Node.</description>

  <properties>
    <esbuild>${project.build.directory}/esbuild/esbuild</esbuild>
    <bundles>${project.build.outputDirectory}/io/turnwise/web</bundles>
  </properties>

  <dependencies>
    <!-- Picks esbuild's own executable for this system. Its command line needs no JavaScript runtime. -->
    <dependency>
      <groupId>io.mvnpm</groupId>
      <artifactId>esbuild-java-native-deps</artifactId>
      <version>2.1.2</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>org.mvnpm.at.deno</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>bundle</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <unzip dest="${project.build.directory}/esbuild" overwrite="false">
                  <restrict>
                    <path refid="maven.compile.classpath"/>
                    <name name="*.jar"/>
                  </restrict>
                  <patternset includes="**/esbuild,**/esbuild.exe"/>
                  <flattenmapper/>
                </unzip>
                <chmod file="${esbuild}" perm="+x"/>
                <presetdef name="esbuild">
                  <exec executable="${esbuild}" dir="${basedir}" failonerror="true">
                    <arg line="--bundle --minify --format=esm --log-level=warning"/>
                  </exec>
                </presetdef>

                <!-- The element carries its style sheet as a string, so that is bundled first. -->
                <esbuild>
                  <arg line="src/board/board.css --outdir=target/styles"/>
                </esbuild>
                <esbuild>
                  <arg line="embed=src/board/element.js --alias:bundled=./target/styles --loader:.css=text"/>
                  <arg value="--outdir=${bundles}"/>
                </esbuild>
                <esbuild>
                  <arg line="page=src/page/main.js page=src/page/page.css"/>
                  <arg value="--outdir=${bundles}"/>
                </esbuild>
                <copy file="src/page/index.html" todir="${bundles}" overwrite="true"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
