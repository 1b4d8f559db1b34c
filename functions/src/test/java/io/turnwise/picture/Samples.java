package io.turnwise.picture;

import io.turnwise.rules.Description;
import io.turnwise.rules.DrawRules;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.HiddenGame;
import io.turnwise.rules.Line;
import io.turnwise.rules.Position;
import io.turnwise.rules.View;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** Games and lines to draw, and a way to read what was drawn. */
final class Samples {
    private Samples() {}

    /** A game as it would be if its package held no artwork. */
    record Undrawn(Game rules) implements Game {
        @Override
        public String id() {
            return "undrawn-" + rules.id();
        }

        @Override
        public Description description() {
            return rules.description();
        }

        @Override
        public DrawRules drawRules() {
            return rules.drawRules();
        }

        @Override
        public Position start() {
            return rules.start();
        }

        @Override
        public Position parse(String text) {
            return rules.parse(text);
        }
    }

    static Game game(String id) {
        return Games.find(id).orElseThrow();
    }

    static List<String> ids() {
        return Games.all().stream().map(Game::id).toList();
    }

    static Line afterSetups(Game game, Random random) {
        Line line = Line.start(game);
        while (line.phase() == View.Phase.SETUP) {
            line = line.play(((HiddenGame) game).randomSetup(line.toMove().get(0), random));
        }
        return line;
    }

    static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    }

    static List<String> texts(String svg) throws Exception {
        NodeList nodes = parse(svg).getElementsByTagName("text");
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}
