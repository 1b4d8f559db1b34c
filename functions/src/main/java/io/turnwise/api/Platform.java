package io.turnwise.api;

import io.turnwise.bot.Engine;
import io.turnwise.platform.Log;
import io.turnwise.platform.Time;
import io.turnwise.store.Store;
import java.util.random.RandomGenerator;

/** Everything that the service takes from the world outside it. */
public record Platform(Store store, Time time, RandomGenerator random, Engine engine, Log log, Settings settings) {}
