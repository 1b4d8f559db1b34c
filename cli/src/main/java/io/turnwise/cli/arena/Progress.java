package io.turnwise.cli.arena;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Progress bars for long commands. */
public final class Progress {
    private static final int COLUMNS = 100;
    private static final int LOG_INTERVAL_MILLIS = 15_000;

    private Progress() {}

    /** A bar that redraws itself on a terminal, and elsewhere writes a line now and then. */
    @SuppressWarnings("SystemConsoleNull") // True only of JDKs 22 to 24, where a log then gets a redrawn bar.
    public static ProgressBar bar(String task, long steps, PrintWriter err) {
        ProgressBarBuilder bar =
                new ProgressBarBuilder().setTaskName(task).setInitialMax(steps).setStyle(ProgressBarStyle.ASCII);
        if (System.console() == null) {
            bar.setUpdateIntervalMillis(LOG_INTERVAL_MILLIS)
                    .setConsumer(new DelegatingProgressBarConsumer(err::println, COLUMNS));
        }
        return bar.build();
    }
}
