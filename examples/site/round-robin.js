/** @import { Player, Summary } from "./turnwise.js" */

/** @typedef {{ id: string, name: string, game: string, players: Player[] }} RoundRobin */
/** @typedef {{ player: Player, place: number, played: number, points: number, tieBreak: number }} Standing */

/**
 * Everyone meets everyone once, and moves first in half of their matches, as nearly as can be.
 * @param {Player[]} players
 * @returns {[Player, Player][]}
 */
export function pairings(players) {
  return players.flatMap((one, i) =>
    players.slice(i + 1).map((other, gap) => /** @type {[Player, Player]} */ (gap % 2 ? [other, one] : [one, other])),
  );
}

/**
 * A win is a point and a draw half. Ties are broken by Sonneborn-Berger: each result times that opponent's points.
 * The club stores no result: a ruling or an annulment shows as soon as the list of matches does.
 * @param {Player[]} players
 * @param {Summary[]} matches
 * @returns {Standing[]}
 */
export function standings(players, matches) {
  const scores = matches.flatMap(({ seats: { first, second }, result, annulled }) => {
    if (!result || annulled) return [];
    const score = result.winner ? Number(result.winner === "first") : 0.5;
    return [
      { player: first.player, opponent: second.player, score },
      { player: second.player, opponent: first.player, score: 1 - score },
    ];
  });
  /** @param {string | undefined} id */
  const scoresOf = (id) => scores.filter(({ player }) => player === id);
  /** @param {string | undefined} id */
  const pointsOf = (id) => sum(scoresOf(id).map(({ score }) => score));
  const rows = players.map((player) => ({
    player,
    played: scoresOf(player.id).length,
    points: pointsOf(player.id),
    tieBreak: sum(scoresOf(player.id).map(({ opponent, score }) => score * pointsOf(opponent))),
  }));
  /** @type {(a: (typeof rows)[number], b: (typeof rows)[number]) => number} */
  const byRank = (a, b) => b.points - a.points || b.tieBreak - a.tieBreak;
  return rows.sort(byRank).map((row) => ({ ...row, place: 1 + rows.findIndex((other) => byRank(row, other) === 0) }));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
