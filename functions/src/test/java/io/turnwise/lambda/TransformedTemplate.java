package io.turnwise.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.harness.Backend;
import io.turnwise.platform.Json;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;

/** The CloudFormation that SAM makes of {@code template.yaml}. A resource's physical name is taken to be its logical one. */
record TransformedTemplate(JsonNode json) {
    static final String REGION = "us-east-1";
    static final String ACCOUNT = "123456789012";

    private static final Map<String, String> PSEUDO_PARAMETERS = Map.of(
            "AWS::Partition", "aws", "AWS::Region", REGION, "AWS::AccountId", ACCOUNT, "AWS::URLSuffix", "invalid");
    private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\{([^}]+)}");

    /** Runs the transform. Without SAM's translator, the calling test is skipped. */
    static TransformedTemplate load() throws IOException, InterruptedException {
        String python = System.getenv("TURNWISE_TEST_PYTHON");
        Assumptions.assumeTrue(python != null, "there is no SAM translator: ./verify installs one");
        Process transform = new ProcessBuilder(python, "tools/transform_template.py", "template.yaml")
                .directory(Backend.ROOT.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(transform.getInputStream().readAllBytes(), UTF_8);
        assertThat(transform.waitFor()).as(output).isZero();
        return new TransformedTemplate(Json.read(output, JsonNode.class));
    }

    static String arn(String service, String resource) {
        return String.join(":", "arn:aws", service, REGION, ACCOUNT, resource);
    }

    /** The logical names of the resources of a type. */
    List<String> all(String type) {
        return json.get("Resources")
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> type(name).equals(type))
                .toList();
    }

    JsonNode resource(String name) {
        return json.get("Resources").required(name);
    }

    JsonNode properties(String name) {
        return resource(name).path("Properties");
    }

    Map<String, String> variables(String function) {
        return properties(function)
                .at("/Environment/Variables")
                .propertyStream()
                .collect(Collectors.toMap(Map.Entry::getKey, variable -> resolve(variable.getValue())));
    }

    /** The function that the gateway gives a request to. */
    String functionFor(String method, String path) {
        JsonNode paths = properties("HttpApi").at("/Body/paths");
        String operation = method.toLowerCase(Locale.ROOT);
        JsonNode route = paths.propertyStream()
                .filter(entry -> path.matches(entry.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(Map.Entry::getValue)
                .filter(operations -> operations.has(operation))
                .map(operations -> operations.get(operation))
                .findFirst()
                .orElseGet(() -> paths.requiredAt("/$default/x-amazon-apigateway-any-method"));
        String uri = resolve(route.requiredAt("/x-amazon-apigateway-integration/uri"));
        return uri.replaceAll(".*/functions/|/invocations", "");
    }

    /** A text, {@code Ref}, {@code Fn::GetAtt} or {@code Fn::Sub}, as CloudFormation would fill it in. */
    String resolve(JsonNode value) {
        if (value.isValueNode()) {
            return value.asText();
        }
        if (value.has("Ref")) {
            return reference(value.get("Ref").asText());
        }
        if (value.has("Fn::GetAtt")) {
            return attribute(
                    value.at("/Fn::GetAtt/0").asText(),
                    value.at("/Fn::GetAtt/1").asText());
        }
        return SUBSTITUTION.matcher(value.required("Fn::Sub").textValue()).replaceAll(variable -> {
            String[] parts = variable.group(1).split("\\.", 2);
            return Matcher.quoteReplacement(parts.length == 1 ? reference(parts[0]) : attribute(parts[0], parts[1]));
        });
    }

    private String type(String name) {
        return resource(name).get("Type").asText();
    }

    private String reference(String name) {
        if (PSEUDO_PARAMETERS.containsKey(name)) {
            return PSEUDO_PARAMETERS.get(name);
        }
        return switch (type(name)) {
            case "AWS::SQS::Queue" -> "https://sqs.invalid/" + ACCOUNT + "/" + name;
            case "AWS::Lambda::Alias" -> resolve(properties(name).get("FunctionName"));
            default -> name;
        };
    }

    private String attribute(String name, String attribute) {
        return switch (type(name) + "." + attribute) {
            case "AWS::DynamoDB::Table.Arn" -> arn("dynamodb", "table/" + name);
            case "AWS::DynamoDB::Table.StreamArn" -> arn("dynamodb", "table/" + name + "/stream/1");
            case "AWS::SQS::Queue.Arn" -> arn("sqs", name);
            case "AWS::IAM::Role.Arn" -> name;
            default -> throw new AssertionError("cannot resolve " + name + "." + attribute);
        };
    }
}
