package io.turnwise.picture;

import io.turnwise.rules.Game;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.Text;
import org.xml.sax.SAXException;

/** An SVG file of named drawings. It hands them out with each {@code use} replaced by what it refers to. */
final class SpriteSheet {
    private static final Set<String> NOT_COPIED = Set.of("id", "data-upright");
    private static final Set<String> PLACEMENT = Set.of("href", "x", "y", "transform");

    private final URL source;
    private final Map<String, Element> drawings = new LinkedHashMap<>();

    SpriteSheet(URL source) {
        this.source = source;
        NodeList all = parse(source).getElementsByTagName("*");
        for (int i = 0; i < all.getLength(); i++) {
            if (all.item(i) instanceof Element element && element.hasAttribute("id")) {
                drawings.put(element.getAttribute("id"), element);
            }
        }
    }

    private static Element parse(URL source) {
        try (InputStream in = source.openStream()) {
            var factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            return factory.newDocumentBuilder().parse(in).getDocumentElement();
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("cannot read " + source + ": " + e.getMessage(), e);
        }
    }

    /** The items of an attribute that holds a list; none if it is absent. */
    static List<String> words(Element element, String attribute) {
        String value = element.getAttribute(attribute).strip();
        return value.isEmpty() ? List.of() : List.of(value.split("\\s+"));
    }

    Optional<Element> find(String id) {
        return Optional.ofNullable(drawings.get(id));
    }

    /** A game whose options set its size has a board for each number of cells. */
    Optional<Element> boardOf(Game game) {
        String cells = Integer.toString(game.description().cells().size());
        return drawings.values().stream()
                .filter(drawing -> words(drawing, "data-games").contains(game.id()))
                .filter(drawing -> List.of("", cells).contains(drawing.getAttribute("data-cells")))
                .findFirst();
    }

    /** What is inside a drawing. */
    String markup(Element drawing) {
        return markup(drawing, false);
    }

    /** @param turned whether it will be shown upside down, which parts marked {@code data-upright} then undo */
    String markup(Element drawing, boolean turned) {
        var out = new StringBuilder();
        for (Node child = drawing.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element) {
                out.append(element(element, turned));
            } else if (child instanceof Text text && !text.getData().isBlank()) {
                out.append(Xml.escape(text.getData()));
            }
        }
        return out.toString();
    }

    private String element(Element element, boolean turned) {
        return switch (element.getTagName()) {
            case "desc" -> "";
            case "use" -> use(element, turned);
            case "symbol" -> markup(element, turned);
            // The space keeps two texts apart for whatever reads them as words.
            case "text" -> tag("text", attributes(element, Set.of()), markup(element, turned)) + " ";
            default -> tag(element.getTagName(), attributes(element, Set.of()), markup(element, turned));
        };
    }

    private String use(Element use, boolean turned) {
        String href = use.getAttribute("href");
        Element target = find(href.replaceFirst("^#", ""))
                .orElseThrow(() -> new IllegalStateException(source + " uses '" + href + "', which it does not hold"));
        String transform = use.getAttribute("transform");
        if (use.hasAttribute("x") || use.hasAttribute("y")) {
            transform += " translate(" + offset(use, "x") + " " + offset(use, "y") + ")";
        }
        if (turned && use.hasAttribute("data-upright")) {
            transform += " rotate(180)";
        }
        String attributes = attributes(use, PLACEMENT)
                + (transform.isEmpty() ? "" : " transform=\"" + Xml.escape(transform.strip()) + "\"");
        String content = element(target, turned);
        return attributes.isEmpty() ? content : tag("g", attributes, content);
    }

    private static String offset(Element use, String axis) {
        return use.hasAttribute(axis) ? use.getAttribute(axis) : "0";
    }

    private static String attributes(Element element, Set<String> except) {
        NamedNodeMap all = element.getAttributes();
        return IntStream.range(0, all.getLength())
                .mapToObj(all::item)
                .filter(item -> !NOT_COPIED.contains(item.getNodeName()) && !except.contains(item.getNodeName()))
                .map(item -> " " + item.getNodeName() + "=\""
                        + Xml.escape(item.getNodeValue().replaceAll("\\s+", " ")) + "\"")
                .reduce("", String::concat);
    }

    private static String tag(String name, String attributes, String content) {
        return "<" + name + attributes + (content.isEmpty() ? "/>" : ">" + content + "</" + name + ">");
    }
}
