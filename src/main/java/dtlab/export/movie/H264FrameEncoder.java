package dtlab.export.movie;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.encode.EncodedMB;
import org.jcodec.codecs.h264.encode.MBEncoderI16x16;
import org.jcodec.codecs.h264.io.CAVLC;
import org.jcodec.codecs.h264.io.model.NALUnit;
import org.jcodec.codecs.h264.io.model.NALUnitType;
import org.jcodec.codecs.h264.io.model.PictureParameterSet;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.codecs.h264.io.write.CAVLCWriter;
import org.jcodec.common.io.BitWriter;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;

/**
 * Encodes pictures as H.264 Constrained Baseline. JCodec's own frame loop searches for motion in every macroblock
 * (16×16 pixels) of every frame, though most of a figure stands still. This one skips the macroblocks that did not
 * change, and has JCodec encode the others afresh, so nothing that moves leaves a smear.
 */
final class H264FrameEncoder {
    /** The coarsest quantiser at which H.264 smooths no block edges, which would blur small text. */
    private static final int QUANTISER = 15;

    private static final int MOST_BYTES_PER_BLOCK = 800;
    private static final int FRAME_NUMBER_BITS = 4;

    private final int width;
    private final int columns;
    private final int[] shown;
    private final Picture source;
    /** The picture as a decoder has it. New macroblocks are predicted from their neighbours in it. */
    private final EncodedMB[] decoded;

    private final SeqParameterSet sequence;
    private final PictureParameterSet parameters = new PictureParameterSet();
    private final ByteBuffer slice;
    private final ByteBuffer packet;
    private int sinceKey;
    private int keys;

    H264FrameEncoder(int width, int height) {
        this.width = width;
        columns = (width + 15) / 16;
        int rows = (height + 15) / 16;
        shown = new int[width * height];
        source = Picture.create(columns * 16, rows * 16, ColorSpace.YUV420J);
        decoded = new EncodedMB[columns * rows];
        Arrays.setAll(decoded, i -> new EncodedMB());
        slice = ByteBuffer.allocate(1024 + decoded.length * MOST_BYTES_PER_BLOCK);
        packet = ByteBuffer.allocate(slice.capacity() * 3 / 2);
        sequence = H264Encoder.createH264Encoder().initSPS(new Size(width, height));
        sequence.constraintSet0Flag = true;
        sequence.constraintSet1Flag = true;
        // The true level is known only after the last frame, when Mp4Writer declares it.
        sequence.levelIdc = H264Level.L5_2.number;
        sequence.log2MaxFrameNumMinus4 = FRAME_NUMBER_BITS - 4;
        // Frames are shown in the order in which they are stored.
        sequence.picOrderCntType = 2;
        sequence.vuiParams = colours();
        parameters.picInitQpMinus26 = QUANTISER - 26;
        parameters.deblockingFilterControlPresentFlag = true;
    }

    /** Declares BT.709 in limited range, with the sRGB curve. */
    private static VUIParameters colours() {
        var colours = new VUIParameters();
        colours.videoSignalTypePresentFlag = true;
        colours.videoFormat = 5;
        colours.colourDescriptionPresentFlag = true;
        colours.colourPrimaries = 1;
        colours.transferCharacteristics = 13;
        colours.matrixCoefficients = 1;
        return colours;
    }

    /** The next frame. A player can start at a {@code key} frame, and the first must be one. */
    ByteBuffer encode(int[] pixels, boolean key) {
        packet.clear();
        if (key) {
            unit(NALUnitType.SPS, () -> sequence.write(slice));
            unit(NALUnitType.PPS, () -> parameters.write(slice));
        }
        unit(key ? NALUnitType.IDR_SLICE : NALUnitType.NON_IDR_SLICE, () -> {
            var bits = new BitWriter(slice);
            header(bits, key);
            blocks(bits, pixels, key);
            bits.write1Bit(1);
            bits.flush();
        });
        System.arraycopy(pixels, 0, shown, 0, shown.length);
        return ByteBuffer.wrap(Arrays.copyOf(packet.array(), packet.position()));
    }

    private void unit(NALUnitType type, Runnable fillSlice) {
        slice.clear();
        fillSlice.run();
        packet.putInt(1);
        new NALUnit(type, 3).write(packet);
        H264Utils.escapeNAL(slice.flip(), packet);
    }

    /** The slice header, with the field names of H.264 section 7.3.3. */
    private void header(BitWriter bits, boolean key) {
        sinceKey = key ? 0 : sinceKey + 1;
        CAVLCWriter.writeUE(bits, 0); // first_mb_in_slice
        CAVLCWriter.writeUE(bits, key ? 2 : 0); // slice_type: I or P
        CAVLCWriter.writeUE(bits, 0); // pic_parameter_set_id
        bits.writeNBit(sinceKey % (1 << FRAME_NUMBER_BITS), FRAME_NUMBER_BITS); // frame_num
        if (key) {
            CAVLCWriter.writeUE(bits, keys++ % 2); // idr_pic_id
        }
        bits.writeNBit(0, key ? 2 : 3); // flags that would change how reference pictures are kept
        CAVLCWriter.writeSE(bits, 0); // slice_qp_delta
        CAVLCWriter.writeUE(bits, 1); // disable_deblocking_filter_idc
    }

    private void blocks(BitWriter bits, int[] pixels, boolean key) {
        CAVLC[] coders = {
            new CAVLC(sequence, parameters, 2, 2),
            new CAVLC(sequence, parameters, 1, 1),
            new CAVLC(sequence, parameters, 1, 1)
        };
        byte[][] left = {new byte[16], new byte[8], new byte[8]};
        byte[][] above = {new byte[columns * 16], new byte[columns * 8], new byte[columns * 8]};
        var encoder = new MBEncoderI16x16(coders, left, above);
        int skipped = 0;
        for (int block = 0; block < decoded.length; block++) {
            int column = block % columns;
            int row = block / columns;
            if (key || changed(pixels, column, row)) {
                if (!key) {
                    CAVLCWriter.writeUE(bits, skipped);
                    skipped = 0;
                }
                YuvConverter.convert(pixels, width, column, row, source);
                int type = 1
                        + encoder.getPredMode(source, column, row)
                        + encoder.getCbpChroma(source, column, row) * 4
                        + encoder.getCbpLuma(source, column, row) / 15 * 12;
                CAVLCWriter.writeUE(bits, key ? type : type + 5);
                encoder.encodeMacroblock(source, column, row, bits, decoded[block], null, null, QUANTISER, 0);
            } else {
                skipped++;
                for (int i = 0; i < 4; i++) {
                    coders[0].setZeroCoeff(column * 4 + i, i);
                    coders[1 + i / 2].setZeroCoeff(column * 2 + i % 2, i % 2);
                }
            }
            keepEdges(decoded[block].getPixels(), column, left, above);
        }
        if (skipped > 0) {
            CAVLCWriter.writeUE(bits, skipped);
        }
    }

    private boolean changed(int[] pixels, int column, int row) {
        int span = Math.min(16, width - column * 16);
        int end = Math.min(pixels.length, (row + 1) * 16 * width);
        for (int from = row * 16 * width + column * 16; from < end; from += width) {
            if (!Arrays.equals(pixels, from, from + span, shown, from, from + span)) {
                return true;
            }
        }
        return false;
    }

    private static void keepEdges(Picture block, int column, byte[][] left, byte[][] above) {
        for (int plane = 0; plane < 3; plane++) {
            int side = left[plane].length;
            byte[] samples = block.getPlaneData(plane);
            System.arraycopy(samples, side * (side - 1), above[plane], column * side, side);
            for (int y = 0; y < side; y++) {
                left[plane][y] = samples[y * side + side - 1];
            }
        }
    }
}
