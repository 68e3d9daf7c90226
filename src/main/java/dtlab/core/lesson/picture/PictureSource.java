package dtlab.core.lesson.picture;

import dtlab.core.text.InputError;

/** The folder that a lesson's pictures are in. */
public interface PictureSource {
    /** For text that belongs to no folder. */
    PictureSource NONE = file -> {
        throw new InputError("prose.picture.missing");
    };

    /**
     * At most {@link PictureFile#MOST_BYTES} of them. An {@link InputError} gives the cause alone, with no file name.
     *
     * @param file a path down from the folder, with slashes and no {@code ..}
     */
    byte[] pictureBytes(String file);
}
