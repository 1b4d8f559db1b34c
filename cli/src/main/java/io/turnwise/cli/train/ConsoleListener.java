package io.turnwise.cli.train;

import io.turnwise.cli.arena.Progress;
import io.turnwise.training.TrainingListener;
import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Shows a training on standard error. The bar appears only for a trainer that reports progress. */
final class ConsoleListener implements TrainingListener, AutoCloseable {
    private final String task;
    private final PrintWriter err;
    private @Nullable ProgressBar bar;

    ConsoleListener(String task, PrintWriter err) {
        this.task = task;
        this.err = err;
    }

    @Override
    public void log(String line) {
        err.println(line);
    }

    @Override
    public void progress(double done) {
        bar().stepTo(Math.min(100, (long) (100 * done)));
    }

    @Override
    public void status(String text) {
        bar().setExtraMessage(text);
    }

    private ProgressBar bar() {
        if (bar == null) {
            bar = Progress.bar(task, 100, err);
        }
        return bar;
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
