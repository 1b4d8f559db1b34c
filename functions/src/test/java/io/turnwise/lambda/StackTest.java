package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.turnwise.platform.Json;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the stack that SAM makes of the template against what the functions really ask of AWS. */
class StackTest {
    private static final List<String> RELEASED_PARAMETERS =
            List.of("RequestsPerSecond", "RequestBurst", "ConcurrentSearches", "LogRetentionDays");
    private static final List<String> RELEASED_INDEXES = List.of("owner", "first", "second", "due");

    private static TransformedTemplate template;
    private static DryRunStack stack;

    @BeforeAll
    static void driveEveryFunction() throws Exception {
        template = TransformedTemplate.load();
        stack = new DryRunStack(template);
        new Workload(stack).run();
    }

    static List<String> functions() {
        return template.all("AWS::Lambda::Function");
    }

    @ParameterizedTest
    @MethodSource("functions")
    void aFunctionsPolicyAllowsEveryCallThatItMakes(String function) {
        assertThat(denied(function, Grant.of(template, function))).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("functions")
    void withoutAnyOneGrantSomeCallIsDenied(String function) {
        List<Grant> grants = Grant.of(template, function);
        assertThat(grants).isNotEmpty();
        for (Grant removed : grants) {
            var rest = new ArrayList<>(grants);
            rest.remove(removed);
            assertThat(denied(function, rest))
                    .as(
                            "%s does without %s: take that from the template, or add its path to Workload",
                            function, removed)
                    .isNotEmpty();
        }
    }

    @Test
    void exactlyTheTablesIndexesAreQueried() {
        assertThat(functions().stream()
                        .flatMap(function -> stack.requestsOf(function).stream())
                        .filter(request -> request.action().equals("dynamodb:Query"))
                        .map(request -> request.resource().replaceFirst(".*/index/", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(indexes());
    }

    @Test
    void aNewAccountCanTakeTheDefaultsAndNothingIsLeftBehind() {
        JsonNode noCap =
                Json.read("{\"Fn::Not\":[{\"Fn::Equals\":[{\"Ref\":\"ConcurrentSearches\"},0]}]}", JsonNode.class);
        assertThat(template.json().at("/Conditions/CapsSearches")).isEqualTo(noCap);
        assertThat(template.json().at("/Parameters/ConcurrentSearches/Default").asText())
                .isEqualTo("0");
        assertThat(template.json().findValues("ReservedConcurrentExecutions"))
                .map(reserved -> reserved.at("/Fn::If/0").asText() + " "
                        + reserved.at("/Fn::If/2/Ref").asText())
                .containsOnly("CapsSearches AWS::NoValue");
        assertThat(template.resource("Table").get("DeletionPolicy").asText()).isEqualTo("RetainExceptOnCreate");
        assertThat(template.json().findValuesAsText("DeletionPolicy")).doesNotContain("Retain");
    }

    /** A new name or key would replace the table, and one update can add only one index. */
    @Test
    void aStackOfTheLastReleaseUpdatesInOneDeployment() {
        JsonNode table = template.properties("Table");

        assertThat(template.json().get("Parameters").fieldNames()).toIterable().containsAll(RELEASED_PARAMETERS);
        assertThat(table.has("TableName")).isFalse();
        assertThat(table.get("KeySchema").findValuesAsText("AttributeName")).containsExactly("pk");
        assertThat(indexes()).containsAll(RELEASED_INDEXES).hasSizeLessThanOrEqualTo(RELEASED_INDEXES.size() + 1);
    }

    private static List<IamRequest> denied(String function, List<Grant> grants) {
        return stack.requestsOf(function).stream()
                .filter(request -> grants.stream().noneMatch(grant -> grant.allows(request)))
                .limit(5)
                .toList();
    }

    private static List<String> indexes() {
        return template.properties("Table").findValuesAsText("IndexName");
    }
}
