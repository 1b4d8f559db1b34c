package io.turnwise.training;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Draws a learning curve. */
public final class LearningCurve {
    private static final int LEFT = 70;
    private static final int RIGHT = 610;
    private static final int TOP = 45;
    private static final int BOTTOM = 305;

    private LearningCurve() {}

    /** A measurement: how far the training had come, and how good the result was. */
    public record Point(double x, double y) {}

    /** A line chart as an SVG document. */
    public static String svg(String title, String xLabel, String yLabel, List<Point> points) {
        Axis across = Axis.over(points.stream().mapToDouble(Point::x).summaryStatistics(), LEFT, RIGHT);
        Axis up = Axis.over(points.stream().mapToDouble(Point::y).summaryStatistics(), BOTTOM, TOP);
        var marks = new StringBuilder();
        for (double tick : up.ticks()) {
            marks.append(format("<path d=\"M%d %.1fH%d\" stroke=\"#ddd\"/>", LEFT, up.place(tick), RIGHT));
            marks.append(format(
                    "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                    LEFT - 8, up.place(tick) + 4, label(tick)));
        }
        for (double tick : across.ticks()) {
            marks.append(format("<text x=\"%.1f\" y=\"%d\">%s</text>\n", across.place(tick), BOTTOM + 18, label(tick)));
        }
        String line = points.stream()
                .map(point -> format("%.1f,%.1f", across.place(point.x()), up.place(point.y())))
                .collect(Collectors.joining(" "));
        return format("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="12" \
                text-anchor="middle">
                <rect width="640" height="360" fill="#fff"/>
                <text x="340" y="26" font-size="16">%s</text>
                <text x="340" y="346">%s</text>
                <text transform="translate(18 175) rotate(-90)">%s</text>
                %s<polyline points="%s" fill="none" stroke="#1f6feb" stroke-width="2" stroke-linejoin="round"/>
                </svg>
                """, escape(title), escape(xLabel), escape(yLabel), marks, line);
    }

    /** A scale from 0 or below, in round steps, laid between two coordinates. */
    private record Axis(long firstStep, long lastStep, double step, int from, int to) {
        static Axis over(DoubleSummaryStatistics values, int from, int to) {
            double low = Math.min(0, values.getMin());
            double high = Math.max(0, values.getMax());
            double rough = high > low ? (high - low) / 6 : 1;
            double power = Math.pow(10, Math.floor(Math.log10(rough)));
            double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
            long first = (long) Math.floor(low / step);
            return new Axis(first, Math.max(first + 1, (long) Math.ceil(high / step)), step, from, to);
        }

        double[] ticks() {
            return LongStream.rangeClosed(firstStep, lastStep)
                    .mapToDouble(steps -> steps * step)
                    .toArray();
        }

        double place(double value) {
            return from + (to - from) * (value / step - firstStep) / (lastStep - firstStep);
        }
    }

    private static String label(double tick) {
        return format("%.6f", tick).replaceAll("\\.?0+$", "");
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
