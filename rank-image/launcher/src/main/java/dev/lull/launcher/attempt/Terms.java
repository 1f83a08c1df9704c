package dev.lull.launcher.attempt;

import dev.lull.launcher.link.Layout;
import java.time.Duration;

/**
 * What an attempt is held to.
 *
 * @param startTimeout how long the group may take to join; zero for no limit
 * @param stopGrace how long a program that watches for a stop may go on after one
 */
public record Terms(Layout layout, Duration startTimeout, Duration stopGrace) {}
