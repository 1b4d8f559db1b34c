package io.turnwise.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import io.turnwise.api.Service;
import io.turnwise.events.Sweep;
import io.turnwise.platform.Time;
import java.io.InputStream;
import java.io.OutputStream;

/** Runs the sweep on a schedule. The event carries nothing that it needs. */
public final class SweepFunction implements RequestStreamHandler {
    private final Sweep sweep;
    private final Time time;

    /** The deployed function. */
    public SweepFunction() {
        this(DeployedEnvironment.primed(Priming::events));
    }

    SweepFunction(Environment environment) {
        this(environment.service());
    }

    public SweepFunction(Service service) {
        sweep = service.sweep();
        time = service.platform().time();
    }

    @Override
    public void handleRequest(InputStream event, OutputStream answer, Context context) {
        sweep.run(Environment.workLimit(context, time));
    }
}
