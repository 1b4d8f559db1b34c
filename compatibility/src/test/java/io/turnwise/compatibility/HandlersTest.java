package io.turnwise.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** People's own templates name the handlers. */
class HandlersTest {
    static List<String> released() throws IOException {
        return Files.readAllLines(Baseline.file("handlers.txt"));
    }

    @ParameterizedTest
    @MethodSource("released")
    void lambdaCanStartEachByItsName(String name) throws ClassNotFoundException {
        Class<?> handler = Class.forName(name, false, getClass().getClassLoader());

        assertThat(handler).isPublic();
        assertThat(handler.getConstructors()).anyMatch(constructor -> constructor.getParameterCount() == 0);
        assertThat(List.of(RequestHandler.class, RequestStreamHandler.class))
                .anyMatch(kind -> kind.isAssignableFrom(handler));
    }
}
