package dev.lull.protocol;

import dev.lull.Group;

/**
 * Traffic that matches only itself: a communicator has one for messages, and one for collectives.
 *
 * @param context the same on all members, and unique in the job
 */
public record Channel(long context, Group members) {}
