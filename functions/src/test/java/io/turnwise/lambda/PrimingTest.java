package io.turnwise.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Games;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Priming does not fail when a step does nothing, so these check that it goes all the way. */
class PrimingTest {
    @Test
    void theFunctionsOfEventsSweepRateNotifyAndDeliver() {
        var calls = new ArrayList<IamRequest>();

        new Priming(Map.of(), call -> IamRequest.of(call).forEach(calls::add)).events();

        assertThat(calls)
                .map(call -> call.action() + " " + call.leadingKey().replaceFirst("/.*", ""))
                .contains("dynamodb:PutItem rank", "sqs:SendMessage ", "dynamodb:PutItem delivery");
        assertThat(calls)
                .as("the watch's answer, and the stream's notices")
                .filteredOn(call -> call.action().equals("execute-api:ManageConnections"))
                .hasSizeGreaterThan(1);
    }

    @Test
    void theFunctionWithoutBotsOpensAMatchOfEveryGame() {
        var calls = new ArrayList<IamRequest>();

        new Priming(Map.of(), call -> IamRequest.of(call).forEach(calls::add)).requests();

        assertThat(calls.stream()
                        .map(IamRequest::leadingKey)
                        .filter(key -> key.startsWith("match/"))
                        .distinct())
                .hasSameSizeAs(Games.all());
    }
}
