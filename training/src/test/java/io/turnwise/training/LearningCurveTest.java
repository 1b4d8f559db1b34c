package io.turnwise.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LearningCurveTest {

    @Test
    void aTitleStaysText() {
        assertThat(LearningCurve.svg("<a> & b", "x", "y", List.of())).contains("&lt;a&gt; &amp; b");
    }
}
