package dtlab.core.script.library;

import dtlab.core.script.value.Vec;

/**
 * Rotations in 3D as unit quaternions, each a vector of x, y, z and w. Angles are in radians. Euler angles turn about z,
 * then x, then y, as in both Unity and Godot.
 */
public final class Quaternions {
    private Quaternions() {}

    /** No turn if the axis is zero. */
    public static Vec about(Vec axis, double angle) {
        Vec scaled = axis.withLength(StrictMath.sin(angle / 2));
        return new Vec(scaled.x(), scaled.y(), scaled.z(), axis.length() == 0 ? 1 : StrictMath.cos(angle / 2));
    }

    public static Vec ofEuler(Vec angles) {
        return product(
                product(about(new Vec(0, 1, 0), angles.y()), about(new Vec(1, 0, 0), angles.x())),
                about(new Vec(0, 0, 1), angles.z()));
    }

    public static Vec euler(Vec q) {
        Vec right = rotate(q, new Vec(1, 0, 0));
        Vec forward = rotate(q, new Vec(0, 0, 1));
        double pitch = StrictMath.asin(CommonMath.clamp(-forward.y(), -1, 1));
        // Straight up or down, turns about y and z are the same, and all goes to y.
        return Math.abs(forward.y()) > 1 - 1e-12
                ? new Vec(pitch, StrictMath.atan2(-right.z(), right.x()), 0)
                : new Vec(
                        pitch,
                        StrictMath.atan2(forward.x(), forward.z()),
                        StrictMath.atan2(right.y(), rotate(q, new Vec(0, 1, 0)).y()));
    }

    /** Turns by {@code first}, and then by {@code second}. */
    public static Vec product(Vec second, Vec first) {
        Vec axis = second.cross(first).plus(first, second.get(3)).plus(second, first.get(3));
        return new Vec(axis.x(), axis.y(), axis.z(), 2 * second.get(3) * first.get(3) - second.dot(first));
    }

    public static Vec inverse(Vec q) {
        return new Vec(-q.x(), -q.y(), -q.z(), q.get(3));
    }

    /** The result is of the vector's kind and size. */
    public static Vec rotate(Vec q, Vec vector) {
        Vec twice = q.cross(vector).times(2);
        return vector.copy().set(vector.plus(twice, q.get(3)).plus(q.cross(twice), 1));
    }

    /** Goes this share of the shorter way, at an even speed. */
    public static Vec slerp(Vec from, Vec to, double share) {
        Vec way = product(inverse(from), to.times(from.dot(to) < 0 ? -1 : 1));
        var axis = new Vec(way.x(), way.y(), way.z());
        return product(from, about(axis, 2 * StrictMath.atan2(axis.length(), way.get(3)) * share));
    }
}
