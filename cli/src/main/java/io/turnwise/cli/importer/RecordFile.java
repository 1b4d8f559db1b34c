package io.turnwise.cli.importer;

import io.turnwise.encoding.RecordBytes;
import io.turnwise.record.RecordFormat;
import io.turnwise.record.RecordFormats;
import io.turnwise.rules.Game;
import io.turnwise.sgf.RecordText;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open file of records, in the format that its start is in. Its games are read one at a time. */
record RecordFile(RecordFormat format, Iterator<RecordText> games, InputStream bytes) implements Closeable {
    private static final int HEAD = 16_384;
    private static final Pattern RECORD_NAME = Pattern.compile("(?i)[^.].*\\.(sgf|pgn|pdn)");

    /** The files themselves, and in place of a directory the records anywhere below it. */
    static List<Path> find(List<Path> paths) throws IOException {
        var files = new ArrayList<Path>();
        for (Path path : paths) {
            if (!Files.isReadable(path)) {
                throw new IOException("cannot read " + path);
            }
            if (!Files.isDirectory(path)) {
                files.add(path);
                continue;
            }
            try (Stream<Path> below = Files.walk(path)) {
                below.filter(RecordFile::isRecord).sorted().forEach(files::add);
            }
        }
        if (files.isEmpty()) {
            throw new IOException("there is no .sgf, .pgn or .pdn file in " + paths.get(0));
        }
        return files;
    }

    private static boolean isRecord(Path path) {
        return Files.isRegularFile(path)
                && RECORD_NAME.matcher(path.getFileName().toString()).matches();
    }

    static RecordFile open(Path path, Game game, @Nullable Charset charset) throws IOException {
        InputStream bytes = Files.newInputStream(path);
        try {
            var text = new BufferedReader(RecordBytes.open(bytes, charset));
            char[] head = new char[HEAD];
            text.mark(HEAD + 1);
            int length = Math.max(0, text.read(head));
            text.reset();
            RecordFormat format = RecordFormats.recognize(new String(head, 0, length), game);
            return new RecordFile(format, format.split(text), bytes);
        } catch (IOException failure) {
            bytes.close();
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
