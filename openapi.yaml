openapi: 3.1.0
info:
  title: Turnwise
  version: "1"
  license: {name: MIT, identifier: MIT}
  description: |
    A referee and opponent for board games.

    A body is read as JSON whatever its Content-Type, uploads of a record aside, and an empty one is `{}`. An unknown or mistyped
    field is refused and named; a field set to null counts as absent. Answers may gain fields, and values
    beyond those that an `x-extensible-enum` lists today.
    An answer names any query parameter that it ignored in the header Turnwise-Ignored.
    Each route lists its refusals; any route may also answer 413, 500 or 503.
    Every GET has an ETag and honours If-None-Match. Lists, ratings and events may lag a little.

    Limits: a body of 256 KB, JSON nested 32 deep, 20,000 SGF nodes, 2 KB of metadata, 20 webhooks a site.
servers:
  - {url: "http://127.0.0.1:8080", description: The local server. For a deployment give the client its address.}
  - {url: /, description: The deployment that served this document.}
tags:
  - {name: Catalogue, description: Open to everyone.}
  - {name: Without storage, description: For sites that keep their own matches. The caller holds all secrets.}
  - {name: Matches, description: "Stored matches. The viewer follows from the credential, and ?seat= never widens it."}
  - {name: Rulings, description: What a site may do to its own matches.}
  - {name: Players, description: The site's own ids for people. Each is created on first use.}
  - {name: Challenges, description: Invitations to a match.}
  - {name: Webhooks, description: "Events for the site's server, signed as Standard Webhooks."}
  # Apart from Webhooks, or a generator writes the receiver's class over that of the routes.
  - {name: Events, description: What a webhook's receiver is sent.}

paths:
  /:
    get:
      operationId: getPage
      tags: [Catalogue]
      summary: A page to play on
      security: []
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /v1/health:
    get:
      operationId: getHealth
      tags: [Catalogue]
      summary: Whether the API answers, and its WebSocket's address
      security: []
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/openapi.json:
    get:
      operationId: getOpenApi
      tags: [Catalogue]
      summary: This description
      security: []
      responses:
        "200":
          description: It, as JSON.
          content:
            application/json:
              schema: {type: object, additionalProperties: true}
        default: {$ref: "#/components/responses/Problem"}
  /v1/embed.js:
    get:
      operationId: getEmbedScript
      tags: [Catalogue]
      summary: The module that defines the turnwise-board element
      security: []
      responses:
        "200":
          description: The script.
          content:
            text/javascript:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games:
    get:
      operationId: listGames
      tags: [Catalogue]
      summary: List the games
      security: []
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The games, by id.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
        "400": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{game}:
    parameters:
      - $ref: "#/components/parameters/game"
    get:
      operationId: getGame
      tags: [Catalogue]
      summary: A game's board, pieces, artwork, rules, options and levels
      description: Any of its options may be a query parameter, and then holds for what is shown.
      security: []
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
        "400": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{game}/state:
    parameters:
      - $ref: "#/components/parameters/game"
    post:
      operationId: getState
      tags: [Without storage]
      summary: Referee a line of play
      description: >-
        A finished game is accepted. Variations and comments in the record survive, and ply with moves opens a new
        variation.
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/index"
        - $ref: "#/components/parameters/describe"
        - {name: tree, in: query, schema: {type: boolean}, description: "Also list the record's variations and comments."}
        - {name: keepMainLine, in: query, schema: {type: boolean}, description: "The line becomes a variation, unless it goes on from the record's end."}
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LineOfPlay"}
          application/x-go-sgf:
            schema: {type: string, description: An SGF file in any encoding. A charset in the Content-Type is obeyed.}
          application/x-chess-pgn:
            schema: {type: string, description: "A PGN file, likewise."}
          application/x-pdn:
            schema: {type: string, description: "A PDN file, likewise."}
      responses:
        "200":
          description: Where the line leads.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Refereed"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{game}/bot-move:
    parameters:
      - $ref: "#/components/parameters/game"
    post:
      operationId: getBotMove
      tags: [Without storage]
      summary: Get the bot's move after a line of play
      description: >-
        In a hidden game the bot uses only its own seat's view.
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/index"
        - $ref: "#/components/parameters/describe"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BotMoveRequest"}
      responses:
        "200":
          description: The move, and where it leads.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BotMoveMade"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{game}/analysis:
    parameters:
      - $ref: "#/components/parameters/game"
    post:
      operationId: analyse
      tags: [Without storage]
      summary: Get the best moves after a line of play
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/index"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AnalysisRequest"}
      responses:
        "200":
          description: The moves, best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Analysis"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{game}/review:
    parameters:
      - $ref: "#/components/parameters/game"
    post:
      operationId: review
      tags: [Without storage]
      summary: Judge the moves of a line of play
      description: >-
        In a hidden game each move is judged from its mover's view. A player token draws on its search budget.
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/index"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewRequest"}
      responses:
        "200":
          description: The moves in order.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/games/{game}/leaderboard:
    parameters:
      - $ref: "#/components/parameters/game"
    get:
      operationId: getLeaderboard
      tags: [Players]
      summary: The site's players by rating
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Leaderboard"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches:
    post:
      operationId: createMatch
      tags: [Matches]
      summary: Create a match
      description: >-
        A player token can only create its own match against a bot, cannot send seed, a record, position, moves, tag or
        metadata, and is given no seat token.
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/index"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMatch"}
      responses:
        "201":
          description: The match. If the bot was to move, it has moved.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedMatch"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listMatches
      tags: [Matches]
      summary: List matches
      description: >-
        A player token lists its own matches, or with ?visibility=public the site's public ones.
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - {name: player, in: query, schema: {$ref: "#/components/schemas/PlayerId"}, description: "Only this player's."}
        - {name: toMove, in: query, schema: {type: boolean}, description: "Only where it is that player's turn."}
        - {name: status, in: query, schema: {$ref: "#/components/schemas/MatchStatus"}, description: "Only with this status."}
        - {name: game, in: query, schema: {type: string}, description: "Only of this game."}
        - {name: visibility, in: query, schema: {$ref: "#/components/schemas/Visibility"}, description: "Only public or private ones."}
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - {name: tag, in: query, schema: {$ref: "#/components/schemas/Tag"}, description: "Only with this tag."}
        - {name: updatedAfter, in: query, schema: {$ref: "#/components/schemas/Time"}, description: "Only those that have changed since."}
        - {name: order, in: query, schema: {type: string, enum: [newest, oldest, deadline]}, description: "By latest change; or with toMove, the most urgent first."}
      responses:
        "200":
          description: A page, which may be short.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchList"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/import:
    post:
      operationId: importMatch
      tags: [Matches]
      summary: Take in a match that was played elsewhere
      description: >-
        It sends no event and changes no rating. Of a record it keeps the main line. Its Idempotency-Key is remembered
        for good.
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
        - $ref: "#/components/parameters/index"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ImportedMatch"}
      responses:
        "201":
          description: The finished match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}:
    parameters:
      - $ref: "#/components/parameters/match"
    get:
      operationId: getMatch
      tags: [Matches]
      summary: Read a match
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}, {}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/ply"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The match, as the viewer may see it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "304":
          description: It has not changed since the ETag that was sent.
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteMatch
      tags: [Matches]
      summary: Erase a match
      security: [{bearer: [siteKey]}]
      responses:
        "204":
          description: It is gone.
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/sgf:
    parameters:
      - $ref: "#/components/parameters/match"
    get:
      operationId: getMatchSgf
      tags: [Matches]
      summary: A match's record
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}, {}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/format"
      responses:
        "200":
          description: The record. That of an unfinished hidden game is redacted, and cannot be imported.
          content:
            application/x-go-sgf:
              schema: {type: string, format: binary, description: Text in UTF-8.}
            application/x-chess-pgn:
              schema: {type: string, format: binary, description: Text in UTF-8.}
            application/x-pdn:
              schema: {type: string, format: binary, description: Text in UTF-8.}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/board.svg:
    parameters:
      - $ref: "#/components/parameters/match"
    get:
      operationId: getMatchPicture
      tags: [Matches]
      summary: A picture of the board
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}, {}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/ply"
      responses:
        "200":
          description: The board, as the viewer may see it.
          content:
            image/svg+xml:
              schema: {type: string, format: binary, description: Text in UTF-8.}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/variation:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: getVariation
      tags: [Matches]
      summary: See where other moves would lead
      description: >-
        A hidden game has to be finished.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}, {}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Variation"}
      responses:
        "200":
          description: That line. Nothing is stored.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/View"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/moves:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: makeMove
      tags: [Matches]
      summary: Make a move, and get the bot's reply
      description: >-
        The first of these that holds decides. 1: it repeats this seat's latest move with the same version, and that
        move stands; the answer is the present match, and nothing changes. 2: match-over. 3: stale-version, if the
        version is above the match's or a move or take-back was made after it. 4: not-your-turn. 5: illegal-move.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMove"}
      responses:
        "200":
          description: The match after both.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MovedMatch"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/scoring:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: acceptDeadStones
      tags: [Matches]
      summary: Accept a set of dead stones
      description: >-
        In the phase scoring. A set that differs from the one shown replaces it, and the other seat must accept anew.
        When both have accepted, the match is finished.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DeadStones"}
      responses:
        "200":
          description: The match, after any answer of its bot.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/scoring/resume:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: resumePlay
      tags: [Matches]
      summary: Go on playing instead of counting
      description: >-
        In the phase scoring. After two resumptions, two passes end the match with every stone alive.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Resumption"}
      responses:
        "200":
          description: The match, after any answer of its bot.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/resign:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: resign
      tags: [Matches]
      summary: Resign
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The finished match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/abort:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: abort
      tags: [Matches]
      summary: Abort a match, with no result
      description: >-
        A seat may abort until both have made a board move, the site key at any time.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The aborted match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/offers:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: makeOffer
      tags: [Matches]
      summary: Offer a draw or ask for a take-back
      description: >-
        A take-back returns to just before the offerer's latest move; rated and hidden games refuse it, and any
        move withdraws it. A draw offer stands until the other seat moves, and meeting that seat's is an agreement. A bot grants a take-back at once, and answers a draw offer at once.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewOffer"}
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/offers/{offer}/accept:
    parameters:
      - $ref: "#/components/parameters/match"
      - $ref: "#/components/parameters/offer"
    post:
      operationId: acceptOffer
      tags: [Matches]
      summary: Accept the other seat's offer
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/offers/{offer}/decline:
    parameters:
      - $ref: "#/components/parameters/match"
      - $ref: "#/components/parameters/offer"
    post:
      operationId: declineOffer
      tags: [Matches]
      summary: Decline the other seat's offer
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/hint:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: getHint
      tags: [Matches]
      summary: Get a hint for the seat to move
      description: >-
        It needs hints to be on, except during set-up, where the one line is a suggested set-up.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Question"}
      responses:
        "200":
          description: The best moves from the seat's own view.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Analysis"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/review:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: reviewMatch
      tags: [Matches]
      summary: Judge the moves of a finished match
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReviewScope"}
      responses:
        "200":
          description: The moves in order.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/rematch:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: rematch
      tags: [Matches]
      summary: Ask to play a finished match again
      description: >-
        The seats are swapped and the terms are the same, but for the tag. A bot agrees at once.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
      responses:
        "200":
          description: Accepted once both seats have asked; ask again for the token.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RematchAnswer"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/conditional:
    parameters:
      - $ref: "#/components/parameters/match"
    get:
      operationId: getConditionalMoves
      tags: [Matches]
      summary: A seat's own conditional moves
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
      responses:
        "200":
          description: Those that hold from the present position.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConditionalMoves"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      operationId: setConditionalMoves
      tags: [Matches]
      summary: Replace the waiting seat's conditional moves
      description: >-
        In an open game. A matching reply is made in the same write as the opponent's move, who cannot tell that there
        are any.
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewConditionalMoves"}
      responses:
        "200":
          description: The lines, in canonical text.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConditionalMoves"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "422": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/name:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: nameSeat
      tags: [Matches]
      summary: Give an anonymous seat its name, once
      security: [{bearer: [siteKey]}, {bearer: [seatToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SeatName"}
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        "429": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/tokens:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: createMatchToken
      tags: [Matches]
      summary: Replace a seat's token, or get a spectator's
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/seat"
      responses:
        "200":
          description: The token. With ?seat=, the seat's old one has stopped working.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Token"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/adjudicate:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: adjudicate
      tags: [Rulings]
      summary: End a live match with a result
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Ruling"}
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/annul:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: annul
      tags: [Rulings]
      summary: Annul a finished match
      description: >-
        It takes back the rating points that the match gave and took, once.
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/clock:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: addTime
      tags: [Rulings]
      summary: Add time to a seat's clock
      description: >-
        A repeat with the same version adds none. Moves made since that version do not make it stale.
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddedTime"}
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/pause:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: pause
      tags: [Rulings]
      summary: Stop both clocks until a time
      description: >-
        Moves are still taken. A pause moves a deadline, and never refills a clock.
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Pause"}
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/matches/{match}/unpause:
    parameters:
      - $ref: "#/components/parameters/match"
    post:
      operationId: unpause
      tags: [Rulings]
      summary: End a pause
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      responses:
        "200":
          description: The match.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/players:
    get:
      operationId: listPlayers
      tags: [Players]
      summary: List the site's players
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: A page, in no order of note.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerList"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/players/{player}/tokens:
    parameters:
      - $ref: "#/components/parameters/player"
    post:
      operationId: createPlayerToken
      tags: [Players]
      summary: Get a token for a player's browser
      security: [{bearer: [siteKey]}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewPlayerToken"}
      responses:
        "200":
          description: The token.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerToken"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/players/{player}:
    parameters:
      - $ref: "#/components/parameters/player"
    get:
      operationId: getPlayer
      tags: [Players]
      summary: A player's ratings
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Player"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      operationId: setPlayerName
      tags: [Players]
      summary: Set the name that a player's later matches show
      security: [{bearer: [siteKey]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PlayerName"}
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Player"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: erasePlayer
      tags: [Players]
      summary: Erase a player
      description: >-
        Revokes their tokens, aborts their live matches, withdraws their challenges, and removes their id and name from
        all of them.
      security: [{bearer: [siteKey]}]
      responses:
        "202":
          description: Their player tokens and ratings are gone, and the rest follows.
          content:
            application/json:
              schema: {type: object}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/players/{player}/ratings/{game}:
    parameters:
      - $ref: "#/components/parameters/player"
      - $ref: "#/components/parameters/game"
    put:
      operationId: setRating
      tags: [Players]
      summary: Set a rating
      security: [{bearer: [siteKey]}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRating"}
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Player"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/challenges:
    post:
      operationId: createChallenge
      tags: [Challenges]
      summary: Challenge one player, or all
      description: A player token may have 20 challenges of its own open.
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewChallenge"}
      responses:
        "201":
          description: The challenge.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Challenge"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listChallenges
      tags: [Challenges]
      summary: List challenges, newest first
      description: >-
        A player token lists its own, or with ?open=true those open to all. A closed challenge is kept for 30 days.
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - {name: player, in: query, schema: {$ref: "#/components/schemas/PlayerId"}, description: "Only those that name this player."}
        - {name: open, in: query, schema: {type: boolean}, description: "Only those that any player may accept now."}
        - {name: status, in: query, schema: {$ref: "#/components/schemas/ChallengeStatus"}, description: "Only with this status."}
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
        - {name: game, in: query, schema: {type: string}, description: "Only of this game."}
      responses:
        "200":
          description: A page, which may be short.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ChallengeList"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/challenges/{challenge}:
    parameters:
      - $ref: "#/components/parameters/challenge"
    get:
      operationId: getChallenge
      tags: [Challenges]
      summary: Read a challenge
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Challenge"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: withdrawChallenge
      tags: [Challenges]
      summary: Withdraw a challenge
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      responses:
        "204":
          description: It is withdrawn.
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/challenges/{challenge}/accept:
    parameters:
      - $ref: "#/components/parameters/challenge"
    post:
      operationId: acceptChallenge
      tags: [Challenges]
      summary: Accept a challenge
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      parameters:
        - $ref: "#/components/parameters/seat"
        - $ref: "#/components/parameters/describe"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ChallengeAnswer"}
      responses:
        "201":
          description: Its match. Exactly one player wins a race.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedMatch"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/challenges/{challenge}/decline:
    parameters:
      - $ref: "#/components/parameters/challenge"
    post:
      operationId: declineChallenge
      tags: [Challenges]
      summary: Decline a direct challenge
      security: [{bearer: [siteKey]}, {bearer: [playerToken]}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ChallengeAnswer"}
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Challenge"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhooks:
    post:
      operationId: createWebhook
      tags: [Webhooks]
      summary: Add a webhook
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewWebhook"}
      responses:
        "201":
          description: The webhook, with its signing secret.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/Replayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedWebhook"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        "409": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      operationId: listWebhooks
      tags: [Webhooks]
      summary: List webhooks
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookList"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhooks/{webhook}:
    parameters:
      - $ref: "#/components/parameters/webhook"
    delete:
      operationId: deleteWebhook
      tags: [Webhooks]
      summary: Remove a webhook
      security: [{bearer: [siteKey]}]
      responses:
        "204":
          description: It is gone.
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhooks/{webhook}/enable:
    parameters:
      - $ref: "#/components/parameters/webhook"
    post:
      operationId: enableWebhook
      tags: [Webhooks]
      summary: Revive a webhook that was disabled
      security: [{bearer: [siteKey]}]
      responses:
        "200":
          description: The webhook. It is not sent the events that it missed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Webhook"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/webhooks/{webhook}/deliveries:
    parameters:
      - $ref: "#/components/parameters/webhook"
    get:
      operationId: listDeliveries
      tags: [Webhooks]
      summary: What was sent in the last seven days, and how it went
      security: [{bearer: [siteKey]}]
      parameters:
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DeliveryList"}
        "400": {$ref: "#/components/responses/Problem"}
        "401": {$ref: "#/components/responses/Problem"}
        "403": {$ref: "#/components/responses/Problem"}
        "404": {$ref: "#/components/responses/Problem"}
        default: {$ref: "#/components/responses/Problem"}

webhooks:
  event:
    post:
      operationId: receiveEvent
      tags: [Events]
      summary: A match or a challenge has changed
      description: >-
        Events come at least once and in any order; webhook-id is the same in every repeat. Each change gives one event,
        and match.finished covers an abort too. A receiver has five seconds, and is tried eight times over nine hours.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Event"}
      responses:
        2XX:
          description: It has been received.

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: |
        Each route names, as roles, the kinds of credential that it takes in `Authorization: Bearer`.

        `siteKey` is for the site's server. On a match it acts as ?seat=, else as a spectator.

        `seatToken` is for one seat or a spectator of one match.

        `playerToken` is for one player's browser. It expires.

  parameters:
    game: {name: game, in: path, required: true, schema: {type: string}, example: spock}
    match: {name: match, in: path, required: true, schema: {type: string}}
    offer: {name: offer, in: path, required: true, schema: {type: string}}
    player: {name: player, in: path, required: true, schema: {$ref: "#/components/schemas/PlayerId"}}
    challenge: {name: challenge, in: path, required: true, schema: {type: string}}
    webhook: {name: webhook, in: path, required: true, schema: {type: string}}
    seat: {name: seat, in: query, schema: {$ref: "#/components/schemas/Seat"}, description: The seat to see and act as.}
    ply: {name: ply, in: query, schema: {type: integer, minimum: 0}, description: Show the state after so many moves.}
    format: {name: format, in: query, schema: {type: string, enum: [sgf, dagaz, pgn, pdn]}, description: The format to write the record in.}
    index: {name: index, in: query, schema: {type: integer, minimum: 0}, description: "Which game of a file of several, from 0."}
    describe:
      name: describe
      in: query
      schema: {type: string}
      description: With true, a state also describes its moves, as a board needs them; with a cell, those that start there.
    cursor: {name: cursor, in: query, schema: {type: string}, description: The previous page's nextCursor.}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 25}}
    idempotencyKey:
      name: Idempotency-Key
      in: header
      schema: {type: string, minLength: 1, maxLength: 255}
      description: A repeat within 24 hours gives the same resource and tokens. The same key with another body is refused.

  headers:
    Replayed: {schema: {const: "true"}, description: The request was a repeat and changed nothing.}

  responses:
    Problem:
      description: A refusal, by RFC 9457. The gateway's own 429 and 5xx may have another form; retry them with back-off.
      headers:
        Retry-After: {schema: {type: integer}, description: "With 429 and 503, the seconds to wait."}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}

  # So that generated clients outlive a release, each object of an answer says additionalProperties: true, and each enum
  # of an answer is an x-extensible-enum. The tests hold our own answers to exactly the fields and values listed.
  # An answer that extends another keeps its own fields inside allOf, or a generator drops its additionalProperties.
  schemas:
    Problem:
      type: object
      additionalProperties: true
      required: [status, title, detail, code]
      properties:
        status: {type: integer}
        title: {type: string}
        detail: {type: string, description: Names the cause.}
        code:
          type: string
          x-extensible-enum:
            [invalid-request, invalid-position, invalid-sgf, invalid-record, unauthorized, forbidden, not-found, unknown-game,
             method-not-allowed, match-over, stale-version, not-your-turn, not-allowed, idempotency-conflict,
             too-large, illegal-move, rate-limited, internal, unavailable]
        line: {type: integer, description: "With invalid-sgf and invalid-record, from 1."}
        column: {type: integer, description: "With invalid-sgf and invalid-record, from 1."}
        ply: {type: integer, description: "With illegal-move in a list or a record, from 0."}
        version: {type: integer, format: int64, description: "With stale-version, the present one."}
        games: {type: integer, description: "With a file of several games, how many it holds."}

    Seat: {type: string, x-extensible-enum: [first, second]}
    PlayerId: {type: string, pattern: "^[A-Za-z0-9._~|:@+=-]{1,128}$", description: Not . or ..}
    Time: {type: string, format: date-time}
    Visibility: {type: string, x-extensible-enum: [private, public]}
    MatchStatus: {type: string, x-extensible-enum: [active, finished, aborted]}
    ChallengeStatus: {type: string, x-extensible-enum: [open, accepted, declined, withdrawn, expired]}
    EventType: {type: string, x-extensible-enum: [match.created, match.updated, match.finished, challenge.created, challenge.closed, match.rated]}
    Tag: {type: string, pattern: "^[A-Za-z0-9._~|:@+=-]{1,64}$", description: "The site's own name for a group of matches."}
    Options: {type: object, additionalProperties: true, description: "By name, as the game lists them. An answer has them all."}
    TimeMs: {type: integer, minimum: 10, maximum: 10000, description: "A hard limit on thinking; 1,000 unless given."}

    Health:
      type: object
      additionalProperties: true
      required: [status, socketUrl]
      properties:
        status: {type: string, x-extensible-enum: [ok]}
        socketUrl: {type: string, description: 'Send it {"action": "watch", "match", "token"}, and it sends {"match", "version"} now and at each change.'}

    GameSummary:
      type: object
      additionalProperties: true
      required: [id, name, rulesVersion, hiddenInformation, setup]
      properties:
        id: {type: string}
        name: {type: string}
        rulesVersion: {type: integer}
        hiddenInformation: {type: boolean}
        setup: {type: boolean}

    GameList:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/GameSummary"}}
        nextCursor: {type: [string, "null"]}

    Game:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/GameSummary"
        - required: [cells, pieces, seats, rules, levels, artwork, options, turnsBoard, recordFormat, guide]
          properties:
            cells: {type: array, items: {$ref: "#/components/schemas/Cell"}}
            pieces: {type: array, items: {type: string}}
            seats: {type: object, additionalProperties: true, required: [first, second], properties: {first: {type: string}, second: {type: string}}}
            rules: {type: array, items: {type: string}, description: "In brief, a paragraph an entry."}
            levels: {type: array, items: {$ref: "#/components/schemas/Level"}}
            artwork: {type: object, additionalProperties: true, description: What the board element draws from.}
            options: {type: array, items: {$ref: "#/components/schemas/GameOption"}}
            turnsBoard: {type: boolean, description: Whether the second seat sees the board turned half round.}
            recordFormat: {type: string, description: "The ?format= that this game's players use."}
            guide: {type: [object, "null"], additionalProperties: {$ref: "#/components/schemas/PieceGuide"}, description: "By piece, in a game whose pieces need explaining."}

    GameOption:
      type: object
      additionalProperties: true
      required: [name, type, default]
      properties:
        name: {type: string}
        type: {type: string, x-extensible-enum: [boolean, integer, string, number]}
        default: {description: "Of that type. A number is a multiple of 0.5. Go's default komi follows its handicap and scoring."}
        min: {type: integer}
        max: {type: integer}
        values: {type: array, items: {}, description: "Where it has no range."}

    PieceGuide:
      type: object
      additionalProperties: true
      required: [name, text, becomes]
      properties:
        name: {type: string}
        text: {type: string, description: How it moves.}
        becomes: {type: [string, "null"], description: "The piece that it is promoted to."}

    Cell:
      description: Counted from 0 at the bottom left, as the first player sees the board.
      type: object
      additionalProperties: true
      required: [id, x, y]
      properties:
        id: {type: string}
        x: {type: integer}
        y: {type: integer}

    Level:
      type: object
      additionalProperties: true
      required: [level, rating]
      properties:
        level: {type: integer}
        rating: {type: [integer, "null"], description: "Elo among the levels, where it has been measured."}

    State:
      type: object
      additionalProperties: true
      required: [ply, phase, toMove, position, board, visible, inHand, captured, legalMoves, result, check, checkedCell]
      properties:
        ply: {type: integer}
        phase: {type: string, x-extensible-enum: [setup, play, over, scoring]}
        toMove: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        position: {type: [string, "null"], description: "Null during set-up, and while it holds secrets."}
        board: {type: object, additionalProperties: {$ref: "#/components/schemas/Piece"}, description: The occupied cells.}
        visible: {type: [array, "null"], items: {type: string}, description: "In fog, the cells that the viewer sees."}
        inHand: {oneOf: [{$ref: "#/components/schemas/Tally"}, {type: "null"}]}
        captured: {oneOf: [{$ref: "#/components/schemas/Tally"}, {type: "null"}]}
        legalMoves: {type: array, items: {type: string}, description: "The mover's; in a live hidden game only the viewer's own."}
        result: {oneOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]}
        check: {type: boolean, description: Whether the mover must answer a threat and may know it.}
        checkedCell: {type: [string, "null"], description: "Where the piece in check stands."}
        scoring: {$ref: "#/components/schemas/Scoring"}
        resumptionsLeft: {type: integer, description: "In a live match of Go, from its first scoring phase on. At 0, two passes end it with every stone alive."}
        lastMove: {oneOf: [{$ref: "#/components/schemas/DescribedMove"}, {type: "null"}], description: "With ?describe. Null for a set-up, and where the viewer may not know it."}
        origins: {type: array, items: {type: string}, description: "With ?describe, the cells where legal moves start."}
        moves: {type: [array, "null"], items: {$ref: "#/components/schemas/DescribedMove"}, description: "With ?describe. Null past 400: ask for one cell's."}

    Scoring:
      description: In Go, the count that is proposed in the phase scoring, or that ended the game.
      type: object
      additionalProperties: true
      required: [dead, territory, points, score]
      properties:
        dead: {type: array, items: {type: string}, description: The cells of the dead stones.}
        territory: {type: object, additionalProperties: {type: array, items: {type: string}}, description: "By seat, its cells, with those under dead stones."}
        points: {type: object, additionalProperties: {type: number, format: double}, description: "By seat. Second's include the komi."}
        score: {type: number, format: double, description: First's points minus second's.}
        changesLeft: {type: object, additionalProperties: {type: integer}, description: "In the phase, how often each seat may still replace the set."}

    DescribedMove:
      type: object
      additionalProperties: true
      required: [move, choice, steps, otherRoutes, captured, events]
      properties:
        move: {type: string}
        choice: {type: [string, "null"], description: "What tells it from moves with the same steps, such as the piece of a promotion."}
        steps: {type: array, items: {$ref: "#/components/schemas/Step"}, description: "The cells that a player clicks, in order."}
        otherRoutes: {type: array, items: {type: array, items: {$ref: "#/components/schemas/Step"}}, description: Other ways to click it.}
        captured: {type: [array, "null"], items: {$ref: "#/components/schemas/Piece"}, description: "Null in a live hidden game, where steps have no changes either."}
        events: {type: array, items: {$ref: "#/components/schemas/PieceEvent"}, description: "What it does to pieces, in a game that tells."}

    Step:
      type: object
      additionalProperties: true
      required: [kind, cell, changes]
      properties:
        kind: {type: string, x-extensible-enum: [origin, placement, leg, removal]}
        cell: {type: string}
        changes: {type: object, additionalProperties: {oneOf: [{$ref: "#/components/schemas/Piece"}, {type: "null"}]}, description: What then stands on each cell that it changes.}

    PieceEvent:
      type: object
      additionalProperties: true
      required: [what, cell, piece, becomes]
      properties:
        what: {type: string, description: "In the game's own word, such as shot, burnt or promoted."}
        cell: {type: string}
        piece: {$ref: "#/components/schemas/Piece"}
        becomes: {oneOf: [{$ref: "#/components/schemas/Piece"}, {type: "null"}]}

    Piece:
      type: object
      additionalProperties: true
      required: [seat, piece]
      properties:
        seat: {$ref: "#/components/schemas/Seat"}
        piece: {type: [string, "null"], description: Null if the viewer may not know it.}
        moved: {type: boolean}
        revealed: {type: boolean}

    Tally:
      description: Pieces by owner and kind. Those whose kind the viewer may not know count as "unknown".
      type: object
      additionalProperties: true
      required: [first, second]
      properties:
        first: {type: object, additionalProperties: {type: integer}}
        second: {type: object, additionalProperties: {type: integer}}

    Result:
      type: object
      additionalProperties: true
      required: [winner, reason]
      properties:
        winner: {oneOf: [{$ref: "#/components/schemas/Seat"}, {type: "null"}]}
        reason:
          type: string
          x-extensible-enum:
            [goal, no-moves, repetition, no-progress, move-limit, resignation, timeout, agreement, insufficient-material,
             adjudication, forfeit, score]
        detail: {type: string, description: "In a state, why, in the game's own words."}
        score: {type: number, format: double, description: "In Go, first's count minus second's minus komi; of a record, as recorded."}

    Turn:
      type: object
      additionalProperties: true
      required: [seat, move, label]
      properties:
        seat: {$ref: "#/components/schemas/Seat"}
        move: {type: [string, "null"], description: Null if the viewer may not know it.}
        combat: {$ref: "#/components/schemas/Combat"}
        label: {type: [string, "null"], description: "The move as the game's players write it. Null where move is."}
        at: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}], description: "In a stored match, when it was made; null if that was elsewhere."}

    Combat:
      type: object
      additionalProperties: true
      required: [attacker, defender, outcome]
      properties:
        attacker: {type: [string, "null"]}
        defender: {type: [string, "null"]}
        outcome: {type: string, x-extensible-enum: [won, lost, tied]}

    LineOfPlay:
      type: object
      properties:
        sgf: {type: string, description: The same as record.}
        ply: {type: integer, minimum: 0, description: Cuts the record after so many moves.}
        position: {type: string, description: Instead of a record. It forgets repetitions and revealed pieces.}
        moves: {type: array, items: {type: string}, description: Played after that.}
        rulesVersion: {type: integer, description: "Unless given, the record's, else the newest."}
        record: {type: string, description: "A record in SGF, PGN or PDN."}
        options: {$ref: "#/components/schemas/Options", description: "A record's own hold, and others cannot be sent with it."}
        dead: {type: array, items: {type: string}, description: "In Go, after two passes, the stones to take off before counting. Not in a new match."}

    Bot:
      type: object
      properties:
        level: {type: integer, minimum: 1, maximum: 10, description: 5 unless given. Level 10 uses all its time.}
        timeMs: {$ref: "#/components/schemas/TimeMs"}
        seed: {type: integer, format: int64, description: Makes a level below 10 repeat exactly. It is never shown.}
        adaptive: {type: boolean, description: "Instead of a level, in a stored match against a named player."}

    BotMoveRequest:
      type: object
      allOf: [{$ref: "#/components/schemas/LineOfPlay"}]
      properties:
        bot: {$ref: "#/components/schemas/Bot"}

    Question:
      type: object
      properties:
        timeMs: {$ref: "#/components/schemas/TimeMs"}
        lines: {type: integer, minimum: 1, maximum: 20, description: 3 unless given.}

    AnalysisRequest:
      type: object
      allOf: [{$ref: "#/components/schemas/LineOfPlay"}, {$ref: "#/components/schemas/Question"}]

    View:
      type: object
      additionalProperties: true
      required: [state, history]
      properties:
        state: {$ref: "#/components/schemas/State"}
        history: {type: array, items: {$ref: "#/components/schemas/Turn"}}

    Views:
      description: In a hidden game, what is safe to pass on to each.
      type: object
      additionalProperties: true
      required: [first, second, spectator]
      properties:
        first: {$ref: "#/components/schemas/View"}
        second: {$ref: "#/components/schemas/View"}
        spectator: {$ref: "#/components/schemas/View"}

    Refereed:
      type: object
      additionalProperties: true
      required: [state, sgf, views, history, options]
      properties:
        state: {$ref: "#/components/schemas/State"}
        sgf: {type: string}
        views: {oneOf: [{$ref: "#/components/schemas/Views"}, {type: "null"}]}
        history: {type: array, items: {$ref: "#/components/schemas/Turn"}}
        options: {$ref: "#/components/schemas/Options"}
        tree: {type: array, items: {$ref: "#/components/schemas/TreeMove"}, description: "With ?tree. Depth first, the main line first; a variation ends at an illegal move."}
        comment: {type: [string, "null"], description: "With ?tree, the comment before the first move."}

    TreeMove:
      type: object
      additionalProperties: true
      required: [parent, move, label, comment]
      properties:
        parent: {type: [integer, "null"], description: The index of the move before; null for a first move.}
        move: {type: string}
        label: {type: string}
        comment: {type: [string, "null"]}

    Search:
      type: object
      additionalProperties: true
      required: [timeMs, nodes, depth]
      properties:
        timeMs: {type: integer}
        nodes: {type: integer, format: int64}
        depth: {type: integer}

    BotMoveMade:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Refereed"
        - required: [move, search]
          properties:
            move: {type: string}
            search: {$ref: "#/components/schemas/Search"}

    Analysis:
      type: object
      additionalProperties: true
      required: [lines]
      properties:
        lines: {type: array, items: {$ref: "#/components/schemas/AnalysedMove"}}

    AnalysedMove:
      type: object
      additionalProperties: true
      required: [move, score, forcedWinIn, continuation]
      properties:
        move: {type: string}
        score: {type: number, format: double, minimum: 0, maximum: 1, description: The mover's expected result.}
        forcedWinIn: {type: [integer, "null"], description: "In plies, negative for a loss, null if none is proven."}
        continuation: {type: array, items: {type: string}}

    ReviewScope:
      type: object
      properties:
        timeMs: {$ref: "#/components/schemas/TimeMs", description: "For the whole call."}
        fromPly: {type: integer, minimum: 0}
        toPly: {type: integer, minimum: 0, description: The first ply that is left out.}

    ReviewRequest:
      type: object
      allOf: [{$ref: "#/components/schemas/LineOfPlay"}, {$ref: "#/components/schemas/ReviewScope"}]

    Review:
      type: object
      additionalProperties: true
      required: [moves, nextPly]
      properties:
        moves: {type: array, items: {$ref: "#/components/schemas/ReviewedMove"}}
        nextPly: {type: [integer, "null"], description: "Where the time ran out, if it did."}

    ReviewedMove:
      type: object
      additionalProperties: true
      required: [ply, seat, move, score, best, bestScore, judgement]
      properties:
        ply: {type: integer, description: From 0. Set-ups are not judged.}
        seat: {$ref: "#/components/schemas/Seat"}
        move: {type: string}
        score: {type: number, format: double, minimum: 0, maximum: 1, description: The mover's expected result after it.}
        best: {type: string}
        bestScore: {type: number, format: double, minimum: 0, maximum: 1}
        judgement: {type: [string, "null"], x-extensible-enum: [inaccuracy, mistake, blunder, null]}

    Clock:
      description: It runs during set-up too, and never for a bot.
      type: object
      additionalProperties: true
      required: [type]
      properties:
        type: {type: string, x-extensible-enum: [perMove, fischer, byoyomi]}
        seconds: {type: integer, minimum: 1, maximum: 31622400, description: For perMove.}
        initialSeconds: {type: integer, minimum: 0, maximum: 31622400, description: "For fischer, from 1, and byoyomi."}
        incrementSeconds: {type: integer, minimum: 0, maximum: 31622400, description: For fischer.}
        maxSeconds: {type: integer, minimum: 1, maximum: 31622400, description: For fischer. Increments stop there.}
        periods: {type: integer, minimum: 1, maximum: 100, description: For byoyomi.}
        periodSeconds: {type: integer, minimum: 1, maximum: 31622400, description: For byoyomi.}
        start: {type: string, x-extensible-enum: [creation, firstMoves], description: "With firstMoves each seat has a day for its first move, off the clock."}

    RunningClock:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Clock"
        - required: [remainingMs, deadline, pausedUntil]
          properties:
            remainingMs: {$ref: "#/components/schemas/RemainingMs"}
            deadline: {$ref: "#/components/schemas/Deadlines"}
            pausedUntil: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}]}
            firstMoveBy: {$ref: "#/components/schemas/Deadlines", description: "With firstMoves, when a first move is due."}
            periodsLeft: {$ref: "#/components/schemas/PeriodsLeft", description: "With byoyomi."}

    RemainingMs:
      description: As of updatedAt, periods included; null for a bot.
      type: object
      additionalProperties: true
      required: [first, second]
      properties:
        first: {type: [integer, "null"], format: int64}
        second: {type: [integer, "null"], format: int64}

    PeriodsLeft:
      description: As of updatedAt; null for a bot.
      type: object
      additionalProperties: true
      required: [first, second]
      properties:
        first: {type: [integer, "null"]}
        second: {type: [integer, "null"]}

    Deadlines:
      description: Null for a clock that is not running.
      type: object
      additionalProperties: true
      required: [first, second]
      properties:
        first: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}]}
        second: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}]}

    NewSeat:
      description: A seat that is left out or empty is an anonymous human.
      type: object
      properties:
        player: {$ref: "#/components/schemas/PlayerId"}
        name: {type: string, maxLength: 100}
        bot: {$ref: "#/components/schemas/Bot"}

    NewSeats:
      type: object
      properties:
        first: {$ref: "#/components/schemas/NewSeat"}
        second: {$ref: "#/components/schemas/NewSeat"}

    NewMatch:
      type: object
      allOf: [{$ref: "#/components/schemas/LineOfPlay"}]
      required: [game]
      properties:
        game: {type: string}
        seats: {$ref: "#/components/schemas/NewSeats"}
        clock: {$ref: "#/components/schemas/Clock"}
        rated: {type: boolean, description: "Needs two different named players, a clock and the usual start."}
        hints: {type: boolean, description: "On by default against a bot, and never when rated."}
        visibility: {$ref: "#/components/schemas/Visibility"}
        metadata: {type: object, additionalProperties: true, description: "Up to 2 KB, shown to the site only."}
        tag: {$ref: "#/components/schemas/Tag"}
        startsAt: {$ref: "#/components/schemas/Time", description: "When the clocks start, within 366 days."}
        abortable: {type: boolean, description: "If false a seat cannot abort, and one that never moves loses by forfeit."}

    ImportedMatch:
      type: object
      allOf: [{$ref: "#/components/schemas/LineOfPlay"}]
      required: [game, createdAt, finishedAt]
      properties:
        game: {type: string}
        seats: {$ref: "#/components/schemas/NewSeats"}
        createdAt: {$ref: "#/components/schemas/Time"}
        finishedAt: {$ref: "#/components/schemas/Time"}
        result: {$ref: "#/components/schemas/ImportedResult"}
        tag: {$ref: "#/components/schemas/Tag"}
        visibility: {$ref: "#/components/schemas/Visibility"}
        metadata: {type: object, additionalProperties: true, description: "Up to 2 KB, shown to the site only."}

    ImportedResult:
      description: It overrules the record's, but not an ending on the board.
      type: object
      properties:
        winner: {$ref: "#/components/schemas/Seat", description: "None in a draw."}
        reason: {type: string, description: "resignation or agreement unless given; or timeout, adjudication or forfeit. In Go also score, which is the default after two passes."}
        score: {type: number, format: double, description: "In Go, first's lead."}

    SeatedBot:
      type: object
      additionalProperties: true
      required: [timeMs]
      properties:
        level: {type: integer}
        adaptive: {type: boolean}
        strength: {type: number, format: double, description: The level that an adaptive bot has chosen for this match.}
        timeMs: {type: integer}

    Occupant:
      type: object
      additionalProperties: true
      properties:
        player: {$ref: "#/components/schemas/PlayerId"}
        name: {type: string}
        bot: {$ref: "#/components/schemas/SeatedBot"}
        rating: {$ref: "#/components/schemas/RatingChange"}

    RatingChange:
      description: There once a rated match has been counted.
      type: object
      additionalProperties: true
      required: [before, after]
      properties:
        before: {type: number, format: double}
        after: {type: number, format: double}

    Seats:
      type: object
      additionalProperties: true
      required: [first, second]
      properties:
        first: {$ref: "#/components/schemas/Occupant"}
        second: {$ref: "#/components/schemas/Occupant"}

    Offer:
      type: object
      additionalProperties: true
      required: [id, type, seat]
      properties:
        id: {type: string}
        type: {type: string, x-extensible-enum: [draw, takeback]}
        seat: {$ref: "#/components/schemas/Seat"}
        toPly: {type: integer}

    Rematch:
      type: object
      additionalProperties: true
      required: [askedBy, matchId]
      properties:
        askedBy: {$ref: "#/components/schemas/Seat"}
        matchId: {type: [string, "null"], description: "The new match, once both have asked."}

    MatchFacts:
      type: object
      additionalProperties: true
      required: [id, game, rulesVersion, status, version, seats, clock, offers, rated, hints, visibility, createdAt, updatedAt, options,
                 tag, abortable, annulled, startsAt, finishedAt, rematch, abortReason, abortedBy]
      properties:
        id: {type: string}
        game: {type: string}
        rulesVersion: {type: integer}
        status: {$ref: "#/components/schemas/MatchStatus"}
        version: {type: integer, format: int64, description: "Grows with every change, and is not the ply."}
        seats: {$ref: "#/components/schemas/Seats"}
        clock: {oneOf: [{$ref: "#/components/schemas/RunningClock"}, {type: "null"}]}
        offers: {type: array, items: {$ref: "#/components/schemas/Offer"}}
        rated: {type: boolean}
        hints: {type: boolean}
        visibility: {$ref: "#/components/schemas/Visibility"}
        metadata: {type: object, additionalProperties: true}
        createdAt: {$ref: "#/components/schemas/Time"}
        updatedAt: {$ref: "#/components/schemas/Time"}
        options: {$ref: "#/components/schemas/Options"}
        tag: {oneOf: [{$ref: "#/components/schemas/Tag"}, {type: "null"}]}
        abortable: {type: boolean}
        annulled: {type: boolean}
        startsAt: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}]}
        finishedAt: {oneOf: [{$ref: "#/components/schemas/Time"}, {type: "null"}]}
        rematch: {oneOf: [{$ref: "#/components/schemas/Rematch"}, {type: "null"}]}
        abortReason: {type: [string, "null"], x-extensible-enum: [seat, site, no-show, erasure, null]}
        abortedBy: {oneOf: [{$ref: "#/components/schemas/Seat"}, {type: "null"}]}

    MatchSummary:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/MatchFacts"
        - required: [ply, toMove, result, lastMove]
          properties:
            ply: {type: integer}
            toMove: {type: array, items: {$ref: "#/components/schemas/Seat"}}
            result: {oneOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]}
            phase: {type: string, x-extensible-enum: [setup, play, over, scoring]}
            lastMove: {type: [string, "null"], description: "Null while a hidden game has secrets."}

    MatchList:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/MatchSummary"}}
        nextCursor: {type: [string, "null"]}
        nextUpdatedAfter: {$ref: "#/components/schemas/Time", description: "With order=oldest, the updatedAfter with which the next pass misses nothing."}

    Match:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/MatchFacts"
        - required: [viewer, history, state]
          properties:
            viewer: {type: string, x-extensible-enum: [first, second, spectator]}
            history: {type: array, items: {$ref: "#/components/schemas/Turn"}}
            state: {$ref: "#/components/schemas/State"}

    CreatedMatch:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Match"
        - required: [tokens]
          properties:
            tokens: {type: object, additionalProperties: true, properties: {first: {type: string}, second: {type: string}}, description: One for each human seat.}

    NewMove:
      type: object
      required: [move, version]
      properties:
        move: {type: string, description: As people type it.}
        version: {type: integer, format: int64, description: The one that the mover was looking at.}
        offerDraw: {type: boolean, description: Offers a draw once the move is made.}

    BotReply:
      type: object
      additionalProperties: true
      required: [move, search]
      properties:
        move: {type: [string, "null"], description: Null if the viewer may not know it.}
        search: {oneOf: [{$ref: "#/components/schemas/Search"}, {type: "null"}]}

    MovedMatch:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Match"
        - required: [botMove]
          properties:
            botMove: {oneOf: [{$ref: "#/components/schemas/BotReply"}, {type: "null"}]}

    NewOffer:
      type: object
      required: [type, version]
      properties:
        type: {type: string, enum: [draw, takeback]}
        version: {type: integer, format: int64}

    Variation:
      type: object
      properties:
        ply: {type: integer, minimum: 0, description: Cuts the match after so many moves.}
        moves: {type: array, items: {type: string}, description: Played after that.}
        dead: {type: array, items: {type: string}, description: "In Go, after two passes, the stones to take off before counting."}

    DeadStones:
      type: object
      required: [dead, version]
      properties:
        dead: {type: array, items: {type: string}, description: Cells. Naming one stone names its chain.}
        version: {type: integer, format: int64, description: The one that the seat was looking at.}

    Resumption:
      type: object
      required: [version]
      properties:
        version: {type: integer, format: int64, description: Any of this scoring phase.}

    SeatName:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 100}

    Ruling:
      type: object
      properties:
        winner: {$ref: "#/components/schemas/Seat", description: "Null or none for a draw."}

    AddedTime:
      type: object
      required: [seat, addSeconds, version]
      properties:
        seat: {$ref: "#/components/schemas/Seat"}
        addSeconds: {type: integer, minimum: 1, maximum: 31622400}
        version: {type: integer, format: int64, description: The one that the site was looking at.}

    Pause:
      type: object
      required: [until]
      properties:
        until: {$ref: "#/components/schemas/Time", description: "Within 366 days."}

    NewConditionalMoves:
      type: object
      required: [version, lines]
      properties:
        version: {type: integer, format: int64}
        lines: {type: array, items: {type: array, items: {type: string}}, description: "Each is the opponent's move and the reply, once or more."}

    ConditionalMoves:
      type: object
      additionalProperties: true
      required: [lines]
      properties:
        lines: {type: array, items: {type: array, items: {type: string}}, description: "Each is the opponent's move and the reply, once or more."}

    RematchAnswer:
      type: object
      additionalProperties: true
      required: [status]
      properties:
        status: {type: string, x-extensible-enum: [offered, accepted]}
        matchId: {type: string}
        token: {type: [string, "null"], description: "Of the caller's seat in the new match. Null for a player token, which works there as it is."}

    Token:
      type: object
      additionalProperties: true
      required: [token]
      properties:
        token: {type: string}

    NewPlayerToken:
      type: object
      properties:
        ttlSeconds: {type: integer, minimum: 1, maximum: 86400, description: "3,600 unless given."}

    PlayerToken:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Token"
        - required: [expiresAt]
          properties:
            expiresAt: {$ref: "#/components/schemas/Time"}

    Rating:
      description: Glicko-2, from 1500 and 350.
      type: object
      additionalProperties: true
      required: [rating, deviation, matches]
      properties:
        rating: {type: number, format: double}
        deviation: {type: number, format: double}
        matches: {type: integer}

    Player:
      type: object
      additionalProperties: true
      required: [id, ratings, name]
      properties:
        id: {$ref: "#/components/schemas/PlayerId"}
        ratings: {type: object, additionalProperties: {$ref: "#/components/schemas/Rating"}, description: By game.}
        name: {type: [string, "null"], description: "What their new matches show."}

    PlayerList:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Player"}}
        nextCursor: {type: [string, "null"]}

    PlayerName:
      type: object
      properties:
        name: {type: string, maxLength: 100, description: Without it they have none.}

    NewRating:
      type: object
      required: [rating]
      properties:
        rating: {type: number, format: double, minimum: 0, maximum: 4000}
        deviation: {type: number, format: double, minimum: 1, maximum: 350, description: 350 unless given.}
        matches: {type: integer, minimum: 0, description: 0 unless given.}

    Rank:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Rating"
        - required: [player]
          properties:
            player: {$ref: "#/components/schemas/PlayerId"}

    Leaderboard:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Rank"}}
        nextCursor: {type: [string, "null"]}

    NewChallenge:
      type: object
      required: [game]
      properties:
        game: {type: string}
        from: {$ref: "#/components/schemas/PlayerId", description: Required with a site key.}
        to: {$ref: "#/components/schemas/PlayerId", description: "Without it, any of the site's players may accept."}
        seat: {type: string, enum: [first, second, random], description: The challenger's; random unless given.}
        clock: {$ref: "#/components/schemas/Clock"}
        rated: {type: boolean}
        visibility: {$ref: "#/components/schemas/Visibility"}
        ttlSeconds: {type: integer, minimum: 1, maximum: 2592000, description: Seven days unless given.}
        options: {$ref: "#/components/schemas/Options"}
        metadata: {type: object, additionalProperties: true, description: "Up to 2 KB, from and to the site only. Its match takes it over."}

    Challenge:
      type: object
      additionalProperties: true
      required: [id, game, from, to, seat, clock, rated, visibility, status, matchId, createdAt, expiresAt, options]
      properties:
        id: {type: string}
        game: {type: string}
        from: {oneOf: [{$ref: "#/components/schemas/PlayerId"}, {type: "null"}]}
        to: {oneOf: [{$ref: "#/components/schemas/PlayerId"}, {type: "null"}]}
        seat: {type: string, x-extensible-enum: [first, second, random]}
        clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}
        rated: {type: boolean}
        visibility: {$ref: "#/components/schemas/Visibility"}
        status: {$ref: "#/components/schemas/ChallengeStatus"}
        matchId: {type: [string, "null"]}
        createdAt: {$ref: "#/components/schemas/Time"}
        expiresAt: {$ref: "#/components/schemas/Time"}
        options: {$ref: "#/components/schemas/Options"}
        metadata: {type: object, additionalProperties: true}

    ChallengeList:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        nextCursor: {type: [string, "null"]}

    ChallengeAnswer:
      type: object
      properties:
        player: {$ref: "#/components/schemas/PlayerId", description: Who a site key acts as.}

    NewWebhook:
      type: object
      required: [url]
      properties:
        url: {type: string, maxLength: 2000, description: "HTTPS, to a public address."}
        events: {type: array, items: {$ref: "#/components/schemas/EventType"}, description: All but match.rated unless any are given.}

    Webhook:
      type: object
      additionalProperties: true
      required: [id, url, events, status, createdAt]
      properties:
        id: {type: string}
        url: {type: string}
        events: {type: array, items: {$ref: "#/components/schemas/EventType"}}
        status: {type: string, x-extensible-enum: [enabled, disabled], description: Disabled after a 410 or a long run of failures.}
        createdAt: {$ref: "#/components/schemas/Time"}

    CreatedWebhook:
      type: object
      additionalProperties: true
      allOf:
        - $ref: "#/components/schemas/Webhook"
        - required: [secret]
          properties:
            secret: {type: string}

    WebhookList:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Webhook"}}
        nextCursor: {type: [string, "null"]}

    Delivery:
      type: object
      additionalProperties: true
      required: [id, type, subject, status, attempts, responseStatus, error, createdAt, attemptedAt]
      properties:
        id: {type: string, description: The webhook-id that it was sent with.}
        type: {$ref: "#/components/schemas/EventType"}
        subject: {type: string, description: The id of the match or the challenge.}
        status: {type: string, x-extensible-enum: [retrying, delivered, failed]}
        attempts: {type: integer}
        responseStatus: {type: [integer, "null"]}
        error: {type: [string, "null"], description: Why the latest attempt got no answer.}
        createdAt: {$ref: "#/components/schemas/Time"}
        attemptedAt: {$ref: "#/components/schemas/Time"}

    DeliveryList:
      type: object
      additionalProperties: true
      required: [items, nextCursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Delivery"}}
        nextCursor: {type: [string, "null"]}

    Event:
      type: object
      additionalProperties: true
      required: [type, timestamp, data]
      properties:
        type: {$ref: "#/components/schemas/EventType"}
        timestamp: {$ref: "#/components/schemas/Time"}
        data: {oneOf: [{$ref: "#/components/schemas/MatchSummary"}, {$ref: "#/components/schemas/Challenge"}]}
