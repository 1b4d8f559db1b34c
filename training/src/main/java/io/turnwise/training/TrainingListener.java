package io.turnwise.training;

/** Follows a training while it runs. */
public interface TrainingListener {
    void log(String line);

    /** The share of the work that is done, from 0 to 1 */
    void progress(double done);

    /** The latest measurement, to be shown with the progress. */
    void status(String text);
}
