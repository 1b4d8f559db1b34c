package io.turnwise.sgf;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.encoding.RecordBytes;
import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import io.turnwise.rules.View;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One game's SGF tree, whose main line is a lawful line of play. Variations, comments and unknown properties are kept
 * as they were read. A record is mutable and not thread-safe.
 */
public final class GameRecord {
    private final Node root;
    private final Style style;
    private Line line;
    private @Nullable Result declared;

    private GameRecord(Node root, Line line, @Nullable Result declared) {
        this.root = root;
        this.line = line;
        this.declared = declared;
        style = Style.of(line.game());
        style.identify(root, line.game());
    }

    /** A record of the line and nothing else. */
    public static GameRecord of(Line line) {
        var record = new GameRecord(new Node(), line, line.result());
        record.style.writeStart(record.root, line);
        record.follow(line);
        record.style.writeEnding(record.root, line);
        return record;
    }

    /**
     * The record of a tree that was read from another format. Its main line is refereed as a record's is, and respelled
     * canonically; the rest is kept as it is. {@link #follow} re-enters only a variation that is spelled canonically.
     *
     * @param start the empty line that the tree begins from
     * @param root holds no move, and belongs to the record from now on
     * @param declared the result that the text gives, if any
     * @param text what the nodes' offsets point into
     * @throws io.turnwise.rules.IllegalMoveException with the ply and the place, if the main line breaks the rules
     */
    public static GameRecord of(Line start, Node root, @Nullable Result declared, RecordText text) {
        Line line = MainLine.replay(text, root, start, declared);
        var record = new GameRecord(root, line, declared);
        if (line.result() != null) {
            record.style.writeEnding(root, line);
        }
        return record;
    }

    /** The text of a file, whatever its encoding. */
    public static String decode(byte[] file) {
        return decode(file, null);
    }

    /**
     * The text of a file. A byte that its charset does not allow spoils only itself.
     *
     * @param stated the charset that came with it, as in a Content-Type, if any. Only a byte-order mark overrules it
     */
    public static String decode(byte[] file, @Nullable Charset stated) {
        return RecordBytes.decode(file, stated);
    }

    /**
     * Reads a record of a game, ours or Dagaz's, under the rules version that it declares, else the game's own. Its
     * options are its own too, whichever the given game has: the defaults, unless it names others.
     *
     * @throws SgfException if the text is malformed, redacted, of another game or of several
     * @throws io.turnwise.rules.IllegalMoveException with the ply, if the main line breaks the rules
     * @throws io.turnwise.rules.InvalidPositionException if it starts from a position that no game may start from
     */
    public static GameRecord read(String text, Game game) {
        return read(new RecordText(text), game);
    }

    /** As {@link #read(String, Game)}, for one game of a longer file. */
    public static GameRecord read(RecordText text, Game game) {
        Node root = onlyTree(text, SgfReader.MAX_NODES);
        int version = Header.rulesVersion(text, root, game).orElse(game.rulesVersion());
        Optional<Game> rules = version == game.rulesVersion() ? Optional.of(game) : Games.find(game.id(), version);
        return replay(
                text,
                root,
                rules.orElseThrow(
                        () -> SgfException.at(text, root.offset(), game.id() + " has no rules version " + version)));
    }

    /** As {@link #read}, but under exactly this rules version, whichever the record declares. */
    public static GameRecord readUnder(String text, Game rules) {
        return readUnder(new RecordText(text), rules, SgfReader.MAX_NODES);
    }

    /** As {@link #readUnder}, for a text that {@link #write} gave: it is read however many nodes it has. */
    public static GameRecord readOwn(String text, Game rules) {
        return readUnder(new RecordText(text), rules, Integer.MAX_VALUE);
    }

    private static GameRecord readUnder(RecordText text, Game rules, int maxNodes) {
        Node root = onlyTree(text, maxNodes);
        Header.rulesVersion(text, root, rules);
        return replay(text, root, rules);
    }

    private static Node onlyTree(RecordText text, int maxNodes) {
        List<Node> roots = SgfReader.read(text, maxNodes);
        if (roots.size() > 1) {
            throw SgfException.at(text, roots.get(1).offset(), "the file holds " + roots.size() + " games; send one");
        }
        Node root = roots.get(0);
        if (root.has(Header.REDACTED)) {
            throw SgfException.at(text, root.offset(), "this record is redacted, so it is not the whole game");
        }
        return root.move() == null ? root : Header.splitOff(root);
    }

    private static GameRecord replay(RecordText text, Node root, Game game) {
        Line start = Style.of(game).readStart(text, root, game);
        Style style = Style.of(start.game());
        if (!(style instanceof GoStyle)) {
            return of(start, root, ResultProperty.declared(root, style), text);
        }
        Line played = MainLine.replay(text, root, start, null);
        var ending = new GoEnding(root, style);
        return new GameRecord(root, ending.read(played), ending.declared(played));
    }

    /** The main line, ended by {@code RE} if its moves do not end it, and in Go even if passes do. */
    public Line line() {
        return line;
    }

    /**
     * The result that the text declared, even where the moves contradict it. Once {@link #follow} has changed the line,
     * it is the line's.
     */
    public @Nullable Result declaredResult() {
        return declared;
    }

    /** The tree itself, for writing it in another format. Leave the moves of its main line to {@link #follow}. */
    public Node root() {
        return root;
    }

    /**
     * Makes another line from the same start the main one. What it leaves stays as a variation, and a variation that it
     * plays again is re-entered.
     */
    public void follow(Line next) {
        List<String> moves = next.moves();
        Node node = root;
        for (int ply = 0; ply < moves.size(); ply++) {
            node = enter(node, style.tag(next.mover(ply)), moves.get(ply));
            if (style instanceof GoStyle) {
                node.set(MainLine.RESUMED, next.resumedAt().contains(ply + 1) ? "resumed" : null);
            }
        }
        Node end = lastBeforeNextMove(node);
        if (end.next() != null) {
            // The main line takes the first child, so only an empty node can end it ahead of a variation.
            end.children().add(0, new Node());
        }
        // An RE that is no result, such as Void, holds for as long as the line stays the same.
        if (!moves.equals(line.moves()) || !ending(next).equals(ending(line))) {
            style.writeEnding(root, next);
            declared = next.result();
        }
        line = next;
    }

    private static List<?> ending(Line line) {
        return Arrays.asList(line.result(), line.score(), line.counted());
    }

    /**
     * Adds another line from the same start as the last variation where it branches off, and leaves the main line and the
     * result as they are. One that goes on from the main line's end is {@linkplain #follow followed}.
     */
    public void addVariation(Line other) {
        List<String> moves = other.moves();
        if (moves.size() > line.ply() && moves.subList(0, line.ply()).equals(line.moves())) {
            follow(other);
            return;
        }
        Node node = root;
        for (int ply = 0; ply < moves.size(); ply++) {
            Node branch = lastBeforeNextMove(node);
            node = branch.children().get(childPlaying(branch, style.tag(other.mover(ply)), moves.get(ply)));
        }
    }

    private Node enter(Node from, String tag, String move) {
        Node branch = lastBeforeNextMove(from);
        List<Node> children = branch.children();
        children.removeIf(GameRecord::isEndMark);
        children.add(0, children.remove(childPlaying(branch, tag, move)));
        return children.get(0);
    }

    /** The index of the child that plays a move, which is added if there is none. */
    private int childPlaying(Node branch, String tag, String move) {
        List<Node> children = branch.children();
        int index = 0;
        while (index < children.size() && !plays(children.get(index), tag, move)) {
            index++;
        }
        if (index == children.size()) {
            branch.add(new Node()).set(tag, style.spell(move));
        }
        return index;
    }

    private boolean plays(Node node, String tag, String move) {
        return node.has(tag) && move.equals(moveIn(node)) && MainLine.fault(node, style) == null;
    }

    /** Passes over the main line's nodes that hold no move, such as comments. */
    private Node lastBeforeNextMove(Node from) {
        Node node = from;
        for (Node next = node.next(); next != null && next.move() == null; next = node.next()) {
            if (isEndMark(next)) {
                node.children().remove(0);
                break;
            }
            if (MainLine.fault(next, style) != null) {
                break;
            }
            node = next;
        }
        return node;
    }

    private static boolean isEndMark(Node node) {
        return node.properties().isEmpty() && node.children().isEmpty();
    }

    /** Sets a root property, such as {@code PW}, to one line of any text. */
    public void label(String property, String text) {
        Header.label(root, property, text);
    }

    /** The property that names a seat's player: {@code PW} for the first, but in Go {@code PB}. */
    public static String playerProperty(Game game, Seat seat) {
        return "P" + Style.of(game).tag(seat);
    }

    /**
     * A line after a node of this record's tree, which need not hold a move.
     *
     * @throws IllegalMoveException if no line can pass through it, as may be so in a variation
     */
    public Line after(Line before, Node node) {
        String move = moveIn(node);
        // Go's editors let a variation set up stones, or begin with either colour.
        if (style instanceof GoStyle
                && (MainLine.fault(node, style) != null
                        || (move != null
                                && !node.has(style.tag(before.position().toMove()))))) {
            throw new IllegalMoveException("the variation sets up stones, or moves out of turn");
        }
        return move == null ? before : before.playRecord(List.of(move), null);
    }

    private @Nullable String moveIn(Node node) {
        String value = node.move();
        return value == null ? null : style.read(value);
    }

    /** Notes the seconds that the mover had left after the main line's move at a ply. */
    public void noteTimeLeft(int ply, long seconds) {
        if (ply >= 0 && ply < line.ply()) {
            nodeAt(ply).set(style.tag(line.mover(ply)) + "L", Long.toString(seconds));
        }
    }

    /** The seconds that were noted for the mover after the main line's move at a ply, if any were. */
    public OptionalLong timeLeft(int ply) {
        String seconds = nodeAt(ply).text(style.tag(line.mover(ply)) + "L");
        return seconds != null && seconds.matches("\\d{1,18}")
                ? OptionalLong.of(Long.parseLong(seconds))
                : OptionalLong.empty();
    }

    private Node nodeAt(int ply) {
        int moves = 0;
        for (Node node = root; node != null; node = node.next()) {
            if (node.move() != null && moves++ == ply) {
                return node;
            }
        }
        throw new IndexOutOfBoundsException("the main line has no ply " + ply);
    }

    /** Whether the record has outgrown the number of nodes that {@link #read} takes. */
    public boolean hasTooManyNodes() {
        var unvisited = new ArrayDeque<>(List.of(root));
        int nodes = 0;
        for (; !unvisited.isEmpty(); nodes++) {
            unvisited.pop().children().forEach(unvisited::push);
        }
        return nodes > SgfReader.MAX_NODES;
    }

    /** Drops the variation that branches off earliest, and returns whether there was one. */
    public boolean dropOldestVariation() {
        for (Node node = root; node != null; node = node.next()) {
            if (node.children().size() > 1) {
                node.children().remove(node.children().size() - 1);
                return true;
            }
        }
        return false;
    }

    /** The whole record in canonical SGF. In a hidden game it holds every secret. */
    public String write() {
        return SgfWriter.write(root);
    }

    /**
     * The main line as one viewer has witnessed it, with {@code ?} for a move that the viewer may not know. It is marked,
     * and cannot be read back. It is built from the view, so nothing else of this record can get into it.
     *
     * @param labels root properties, as for {@link #label}
     */
    public static String writeRedacted(Game game, View view, Map<String, String> labels) {
        var root = new Node();
        new OwnStyle().identify(root, game);
        root.set(Header.REDACTED, "1");
        labels.forEach((property, text) -> Header.label(root, property, text));
        Node node = root;
        for (Turn turn : view.history()) {
            node = node.add(new Node());
            node.set(Header.tag(turn.seat()), requireNonNullElse(turn.move(), "?"));
            Combat combat = turn.combat();
            if (combat != null) {
                String outcome = combat.outcome().name().toLowerCase(Locale.ROOT);
                node.set(
                        "C",
                        kind(game, combat.attacker()) + " attacked " + kind(game, combat.defender()) + " and "
                                + outcome);
            }
        }
        return SgfWriter.write(root);
    }

    private static String kind(Game game, int kind) {
        return kind == Board.UNKNOWN ? "?" : game.description().pieces().get(kind);
    }

    /** The main line as Dagaz saves and loads it. Empty unless Dagaz plays the game and the line has the usual start. */
    public Optional<String> writeDagaz() {
        if (!(line.game() instanceof DagazGame game) || line.startPosition() != null) {
            return Optional.empty();
        }
        var out = new StringBuilder("(");
        Position position = game.start();
        for (String text : line.moves()) {
            long move = position.parseMove(text);
            out.append(';').append(Header.tag(position.toMove()));
            out.append('[').append(game.toDagaz(position, move)).append(']');
            position.make(move);
        }
        return Optional.of(out.append(')').toString());
    }
}
