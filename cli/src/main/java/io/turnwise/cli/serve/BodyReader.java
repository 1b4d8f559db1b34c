package io.turnwise.cli.serve;

import java.io.ByteArrayOutputStream;
import java.util.function.IntConsumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Promise;

/** Reads a request's body as it arrives, holding no thread while its sender is silent. */
final class BodyReader implements Runnable {
    /** One byte more than a body may have, which is enough for the function to refuse it. */
    private static final int KEPT_BYTES = io.turnwise.http.Request.MAX_BODY_BYTES + 1;

    /** An oversize body is read on to this size, or its sender would get a broken pipe and not our answer. */
    private static final long MAX_READ_BYTES = 10 << 20;

    private final Content.Source source;
    private final IntConsumer waiting;
    private final Promise<byte[]> done;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private long read;

    /** Whenever it has to wait, {@code waiting} is told how many bytes it holds. */
    BodyReader(Content.Source source, IntConsumer waiting, Promise<byte[]> done) {
        this.source = source;
        this.waiting = waiting;
        this.done = done;
    }

    @Override
    public void run() {
        for (Content.Chunk chunk = source.read(); chunk != null; chunk = source.read()) {
            if (Content.Chunk.isFailure(chunk)) {
                done.failed(chunk.getFailure());
                return;
            }
            read += chunk.remaining();
            byte[] bytes = BufferUtil.toArray(chunk.getByteBuffer());
            body.write(bytes, 0, Math.min(bytes.length, KEPT_BYTES - body.size()));
            chunk.release();
            if (chunk.isLast() || read > MAX_READ_BYTES) {
                done.succeeded(body.toByteArray());
                return;
            }
        }
        waiting.accept(body.size());
        source.demand(this);
    }
}
