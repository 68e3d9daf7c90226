package dtlab.core.draw.scenery;

import dtlab.core.draw.Pose;
import dtlab.core.draw.SceneryTrack;
import dtlab.core.draw.SceneryTrack.Sample;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Palette;
import dtlab.core.draw.surface.Pen;
import dtlab.core.experiment.scenery.Property;
import dtlab.core.experiment.scenery.Thing;

/** One thing on a stage, with all that its painter asks for. */
record Actor(StageSet set, int index) {
    Pen pen() {
        return set.pen();
    }

    Palette palette() {
        return set.pen().palette();
    }

    double size() {
        return set.size();
    }

    private SceneryTrack scenery() {
        return set.moment().track().scenery();
    }

    Thing thing() {
        return scenery().things().get(index);
    }

    Pose now() {
        return at(set.now());
    }

    Pose at(Sample sample) {
        return sample.poses().get(index);
    }

    Pose ghost() {
        return scenery().ghost(index, set.moment().frame(), set.moment().time());
    }

    /** Whether it shows another lane's variables. */
    boolean isVisitor() {
        return scenery().foreignSource(index).isPresent();
    }

    /** That of the lane whose variables it shows. */
    int colour() {
        return palette()
                .lane(scenery()
                        .foreignSource(index)
                        .map(source -> set.prepared().run().lanes().indexOf(source))
                        .orElse(set.moment().track().index()));
    }

    int paleColour(double share) {
        return palette().onSky(colour(), share);
    }

    double x(Pose pose) {
        return set.camera().x(pose.get(Property.X));
    }

    double y(Pose pose) {
        return set.camera().y(pose.get(Property.Y));
    }

    /** The box from its place to the right and upwards, by its width and height. */
    Box area() {
        Pose pose = now();
        double top = set.camera().y(pose.get(Property.Y) + pose.get(Property.HEIGHT));
        return new Box(
                x(pose), top, set.camera().x(pose.get(Property.X) + pose.get(Property.WIDTH)) - x(pose), y(pose) - top);
    }

    String words() {
        return pen().say(scenery().words(index, set.moment().frame()));
    }

    /** A number from 0 to 1 that looks random, and is the same for the same two seeds. */
    static double scatter(int item, int aspect) {
        int mixed = (item * 31 + aspect + 1) * 0x9E3779B1;
        mixed = (mixed ^ mixed >>> 15) * 0x85EBCA6B;
        return ((mixed ^ mixed >>> 13) & 0xFFFF) / 65536.0;
    }
}
