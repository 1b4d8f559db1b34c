package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The least part of a policy: one action, on one resource, for one pattern of DynamoDB's leading keys. */
record Grant(String action, String resource, String leadingKeys) {
    private static final String KEY_OPERATOR = "ForAllValues:StringLike";
    private static final String KEY_CONDITION = "dynamodb:LeadingKeys";

    /** All that a function's role allows but its logging. A policy that says more than this can read is refused. */
    static List<Grant> of(TransformedTemplate template, String function) {
        JsonNode role = template.properties(
                template.resolve(template.properties(function).get("Role")));
        assertThat(role.get("ManagedPolicyArns").valueStream().map(template::resolve))
                .as("the managed policies of " + function)
                .containsExactly("arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole");
        return role.path("Policies")
                .valueStream()
                .flatMap(
                        policy -> policy.requiredAt("/PolicyDocument/Statement").valueStream())
                .flatMap(statement -> in(template, statement).stream())
                .toList();
    }

    boolean allows(IamRequest request) {
        return fits(request.action(), action)
                && fits(request.resource(), resource)
                && fits(request.leadingKey(), leadingKeys);
    }

    private static List<Grant> in(TransformedTemplate template, JsonNode statement) {
        assertThat(statement.get("Effect").asText()).isEqualTo("Allow");
        var grants = new ArrayList<Grant>();
        for (JsonNode action : oneOrMore(statement.required("Action"))) {
            for (JsonNode resource : oneOrMore(statement.required("Resource"))) {
                leadingKeys(statement)
                        .forEach(keys -> grants.add(new Grant(action.asText(), template.resolve(resource), keys)));
            }
        }
        return grants;
    }

    private static Stream<String> leadingKeys(JsonNode statement) {
        JsonNode condition = statement.get("Condition");
        if (condition == null) {
            return Stream.of("*");
        }
        assertThat(condition.fieldNames()).toIterable().containsExactly(KEY_OPERATOR);
        assertThat(condition.get(KEY_OPERATOR).fieldNames()).toIterable().containsExactly(KEY_CONDITION);
        return oneOrMore(condition.get(KEY_OPERATOR).get(KEY_CONDITION)).stream()
                .map(JsonNode::asText);
    }

    private static List<JsonNode> oneOrMore(JsonNode value) {
        return value.isArray() ? value.valueStream().toList() : List.of(value);
    }

    private static boolean fits(String text, String pattern) {
        return text.matches(Pattern.quote(pattern).replace("*", "\\E.*\\Q"));
    }
}
