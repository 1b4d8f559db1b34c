package io.turnwise.training.gravon;

import io.turnwise.games.stratego.Field;
import io.turnwise.games.stratego.Variant;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A game in Gravon's XML, with its position and moves put into our texts. */
record GravonGame(String position, List<String> moves) {
    private static final Field FIELD = Variant.CLASSIC.field();

    /** Our letters for Gravon's {@code A} to {@code Y}. */
    private static final String LETTERS = Grid.EMPTY + "BYSNELPJCGMF" + "bysnelpjcgmf";

    private static final String FILES = "ABCDEFGHIK";

    /**
     * The game, unless it is of another type.
     *
     * @param type Gravon's name for a variant, such as {@code classic} or {@code barrage}
     * @throws IllegalArgumentException naming what is wrong with it
     */
    static Optional<GravonGame> read(InputStream xml, String type) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        String field = "";
        var moves = new ArrayList<String>();
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(xml);
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT) {
                    switch (reader.getLocalName()) {
                        case "game" -> {
                            if (!attribute(reader, "type").equals(type)) {
                                return Optional.empty();
                            }
                        }
                        case "field" -> field = attribute(reader, "content");
                        case "move" ->
                            moves.add(FIELD.grid.moveText(
                                    cell(attribute(reader, "source")), cell(attribute(reader, "target"))));
                        default -> {}
                    }
                }
            }
        } catch (XMLStreamException malformed) {
            throw new IllegalArgumentException("it is not XML: " + malformed.getMessage(), malformed);
        }
        return Optional.of(new GravonGame(position(field), moves));
    }

    private static String attribute(XMLStreamReader reader, String name) {
        String value = reader.getAttributeValue(null, name);
        if (value == null) {
            throw new IllegalArgumentException("a " + reader.getLocalName() + " has no " + name);
        }
        return value;
    }

    private static String position(String field) {
        if (!field.matches("[A-Y_]{100}")) {
            throw new IllegalArgumentException("its field is not 100 squares");
        }
        return FIELD.grid.format(
                cell -> field.charAt(cell) == '_' ? '*' : LETTERS.charAt(field.charAt(cell) - 'A'), Seat.FIRST);
    }

    /** The ranks are the characters from {@code 1} to the colon. */
    private static int cell(String name) {
        if (!name.matches("[" + FILES + "][1-:]")) {
            throw new IllegalArgumentException("a move names no square");
        }
        return 10 * (name.charAt(1) - '1') + FILES.indexOf(name.charAt(0));
    }
}
