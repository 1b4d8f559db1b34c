package io.turnwise.games.koshogi;

import io.turnwise.rules.Notation;
import io.turnwise.rules.Position;
import java.util.Arrays;
import java.util.Locale;

/** Reads any route of a move, not only the canonical one. Marks may be left out, and a leg that takes may have an x. */
final class RouteNotation implements Notation {
    @Override
    public String id() {
        return "route";
    }

    @Override
    public String write(Position position, long move) {
        return Route.text(move);
    }

    @Override
    public long[] read(Position position, String text) {
        var game = (KoShogiPosition) position;
        String typed = text.toLowerCase(Locale.ROOT);
        int end = 1;
        while (end < typed.length() && Character.isDigit(typed.charAt(end))) {
            end++;
        }
        int origin = typed.isEmpty() ? Geometry.OFF_BOARD : Geometry.GRID.square(typed.substring(0, end));
        if (origin == Geometry.OFF_BOARD) {
            return new long[0];
        }
        int stepsAt = end;
        return Arrays.stream(game.routesFrom(origin))
                .filter(route -> spells(typed, stepsAt, route, game))
                .map(game::moveOf)
                .distinct()
                .toArray();
    }

    private static boolean spells(String text, int at, long route, Position position) {
        for (int step = 0; step < Route.steps(route); step++) {
            int cell = Route.cell(route, step);
            boolean hits = Placement.belongsTo(
                    position.pieceAt(cell), position.toMove().other().ordinal());
            if ((hits && text.startsWith("x", at)) || (!Route.isShot(route, step) && text.startsWith("-", at))) {
                at++;
            }
            String name = Geometry.GRID.name(cell);
            if (!text.startsWith(name, at)) {
                return false;
            }
            at += name.length();
        }
        return at == text.length();
    }
}
