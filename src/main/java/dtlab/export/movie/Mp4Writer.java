package dtlab.export.movie;

import dtlab.core.draw.figure.Movie;
import dtlab.core.experiment.Progress;
import dtlab.core.text.InputError;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jcodec.codecs.h264.mp4.AvcCBox;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.Brand;
import org.jcodec.containers.mp4.MP4Util;
import org.jcodec.containers.mp4.TimeUtil;
import org.jcodec.containers.mp4.boxes.ChunkOffsets64Box;
import org.jcodec.containers.mp4.boxes.FullBox;
import org.jcodec.containers.mp4.boxes.Header;
import org.jcodec.containers.mp4.boxes.MediaHeaderBox;
import org.jcodec.containers.mp4.boxes.MovieBox;
import org.jcodec.containers.mp4.boxes.MovieHeaderBox;
import org.jcodec.containers.mp4.boxes.NodeBox;
import org.jcodec.containers.mp4.boxes.SampleEntry;
import org.jcodec.containers.mp4.boxes.TrackHeaderBox;
import org.jcodec.containers.mp4.boxes.TrakBox;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/**
 * Writes a movie as H.264 in an MP4, at 60 frames a second. The frames wait in a temporary file so that their index can
 * go first, which lets a browser play the movie before it has all arrived.
 */
public final class Mp4Writer {
    private static final int PER_SECOND = 60;
    private static final int TICKS_PER_FRAME = 100;
    private static final int TICKS_PER_SECOND = PER_SECOND * TICKS_PER_FRAME;
    private static final int KEY_EVERY = 2 * PER_SECOND;
    private static final int SHORTEST_SIDE = 16;
    private static final int LONGEST_SIDE = 4096;
    /** What H.264 level 5.2 allows at this frame rate: 4096×2160. */
    private static final int MOST_BLOCKS = 34_560;

    /** The level's byte in a sequence parameter set, after the profile and its flags. */
    private static final int LEVEL_AT = 2;

    private Mp4Writer() {}

    /** An odd width is rounded up, because H.264 needs even sides. Leaves {@code out} open. */
    public static void write(Movie movie, int widthPixels, Progress progress, OutputStream out) throws IOException {
        Size size = size(movie, widthPixels);
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile("dtlab-", ".h264"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            MP4Muxer muxer = MP4Muxer.createMP4Muxer(new FileChannelWrapper(spool), Brand.MP4);
            long start = spool.position();
            List<Integer> frameBytes = encode(
                    movie,
                    size,
                    progress,
                    muxer.addVideoTrack(
                            Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420)));
            MovieBox index = muxer.finalizeHeader();
            removeDates(index);
            declare(H264Level.lowestFor(size.getWidth(), size.getHeight(), PER_SECOND, frameBytes), index);
            out.write(front(index, start, spool.size() - start));
            Channels.newInputStream(spool.position(start)).transferTo(out);
        }
    }

    private static Size size(Movie movie, int widthPixels) {
        long width = widthPixels + (long) (widthPixels & 1);
        long height = 2 * Math.round(MovieRasterizer.height(movie, (int) Math.min(width, Integer.MAX_VALUE)) / 2);
        if (Math.min(width, height) < SHORTEST_SIDE
                || Math.max(width, height) > LONGEST_SIDE
                || ((width + 15) / 16) * ((height + 15) / 16) > MOST_BLOCKS) {
            throw new InputError("error.mp4.size", width + "×" + height);
        }
        return new Size((int) width, (int) height);
    }

    /** Returns the size of each frame in bytes. */
    private static List<Integer> encode(Movie movie, Size size, Progress progress, MuxerTrack track)
            throws IOException {
        var rasterizer = new MovieRasterizer(movie, size.getWidth(), size.getHeight());
        var frames = new H264FrameEncoder(size.getWidth(), size.getHeight());
        long count = Math.max(2, Math.round(movie.seconds() * PER_SECOND));
        long total = Math.max(count, Math.round(movie.seconds() * TICKS_PER_SECOND));
        long step = Math.min(TICKS_PER_FRAME, (total - 1) / (count - 1));
        var frameBytes = new ArrayList<Integer>();
        for (long index = 0; index < count; index++) {
            boolean key = index % KEY_EVERY == 0;
            ByteBuffer frame = frames.encode(rasterizer.frame(index, count, PER_SECOND), key);
            frameBytes.add(frame.remaining());
            track.addFrame(Packet.createPacket(
                    frame,
                    index * step,
                    TICKS_PER_SECOND,
                    index == count - 1 ? total - index * step : step,
                    index,
                    key ? Packet.FrameType.KEY : Packet.FrameType.INTER,
                    null));
            progress.report((index + 1.0) / count);
        }
        return frameBytes;
    }

    /** The level is in the decoder's configuration, and again in the parameter set that the muxer has moved there. */
    private static void declare(H264Level level, MovieBox index) {
        SampleEntry video = index.getVideoTrack().getSampleEntries()[0];
        AvcCBox old = NodeBox.findFirst(video, AvcCBox.class, AvcCBox.fourcc());
        old.getSpsList().forEach(set -> set.put(set.position() + LEVEL_AT, (byte) level.number));
        video.replaceBox(AvcCBox.createAvcCBox(
                old.getProfile(),
                old.getProfileCompat(),
                level.number,
                old.getNalLengthSize(),
                old.getSpsList(),
                old.getPpsList()));
    }

    /** JCodec stamps three headers with the time of day. */
    private static void removeDates(MovieBox index) {
        long never = TimeUtil.fromMovTime(0);
        TrakBox track = index.getVideoTrack();
        TrackHeaderBox old = track.getTrackHeader();
        replaceHeader(
                index,
                MovieHeaderBox.createMovieHeaderBox(
                        index.getTimescale(),
                        index.getDuration(),
                        1,
                        1,
                        never,
                        never,
                        old.getMatrix(),
                        old.getTrackId() + 1));
        TrackHeaderBox header = TrackHeaderBox.createTrackHeaderBox(
                old.getTrackId(),
                old.getDuration(),
                old.getWidth(),
                old.getHeight(),
                never,
                never,
                0,
                (short) 0,
                0,
                old.getMatrix());
        header.setFlags(old.getFlags());
        replaceHeader(track, header);
        replaceHeader(
                track.getMdia(),
                MediaHeaderBox.createMediaHeaderBox(
                        track.getTimescale(), track.getMediaDuration(), 0, never, never, 0));
    }

    /** Replaces a header. Players expect it to be the first box of its parent. */
    private static void replaceHeader(NodeBox parent, FullBox header) {
        parent.getBoxes().removeIf(box -> box.getFourcc().equals(header.getFourcc()));
        parent.getBoxes().add(0, header);
    }

    /** The boxes before the frames. The index has offsets for frames at {@code start}, which are corrected here. */
    private static byte[] front(MovieBox index, long start, long frameBytes) {
        ByteBuffer front = ByteBuffer.allocate(MP4Util.estimateMoovBoxSize(index) + 1024);
        Runnable fill = () -> {
            Brand.MP4.getFileTypeBox().write(front.clear());
            index.write(front);
            Header.createHeader("mdat", frameBytes + (frameBytes + 8 < 1L << 32 ? 8 : 16))
                    .write(front);
        };
        // Once to learn how far the frames move, and again with their new places.
        fill.run();
        ChunkOffsets64Box chunks = index.getVideoTrack().getCo64();
        long shift = front.position() - start;
        chunks.setChunkOffsets(Arrays.stream(chunks.getChunkOffsets())
                .map(offset -> offset + shift)
                .toArray());
        fill.run();
        return Arrays.copyOf(front.array(), front.position());
    }
}
