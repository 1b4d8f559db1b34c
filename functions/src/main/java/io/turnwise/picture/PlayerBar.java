package io.turnwise.picture;

/**
 * A player's strip above or below a picture. It has a background of its own, to be legible on any page.
 *
 * @param status a word or two, such as {@code to move}
 */
record PlayerBar(String name, String colour, String status) {
    static final int HEIGHT = 42;

    private static final int GAP = 4;
    private static final int NAME_LEFT = 38;
    private static final int STATUS_WIDTH = 90;
    private static final int FONT_SIZE = 16;
    private static final double LETTER_WIDTH = 0.58;

    String svg(int top, int width) {
        // A long name shrinks to fit. The inner svg clips one whose letters are wider than we reckon.
        int room = width - NAME_LEFT - STATUS_WIDTH;
        double size = Math.min(FONT_SIZE, room / (LETTER_WIDTH * name.codePointCount(0, name.length())));
        return Xml.format(
                "<g transform=\"translate(0 %1$d)\"><rect width=\"%2$d\" height=\"%3$d\" rx=\"9\" fill=\"#2b303b\"/>"
                        + "<circle cx=\"20\" cy=\"17\" r=\"8\" fill=\"%4$s\" stroke=\"#fff\" stroke-width=\"1.5\"/>"
                        + "<svg x=\"%5$d\" width=\"%6$d\" height=\"%3$d\">"
                        + "<text y=\"22\" fill=\"#fff\" font-size=\"%7$.1f\" font-weight=\"600\">%8$s</text></svg>"
                        + "<text x=\"%9$d\" y=\"22\" fill=\"#cfd5e1\" font-size=\"14\" text-anchor=\"end\">%10$s</text></g>",
                top + GAP,
                width,
                HEIGHT - 2 * GAP,
                Xml.escape(colour),
                NAME_LEFT,
                room,
                size,
                Xml.escape(name),
                width - 12,
                status);
    }
}
