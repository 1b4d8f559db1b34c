package io.turnwise.cli.serve;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Makes one server the only one on a data directory. Two would each take part of the log of changes for the whole. The
 * operating system lets go when the process ends, however it ends.
 */
final class DirectoryLock implements AutoCloseable {
    private final FileChannel file;

    DirectoryLock(Path directory) throws IOException {
        file = FileChannel.open(directory.resolve("serve.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (file.tryLock() == null) {
            file.close();
            throw new IOException("another 'turnwise serve' is using " + directory
                    + ", and two would lose ratings and webhooks; stop it, or give this one its own --data");
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
