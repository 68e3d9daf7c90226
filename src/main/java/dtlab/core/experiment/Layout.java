package dtlab.core.experiment;

/** How the lanes share the picture. */
public enum Layout {
    /** As suits the scene and the view: rows for a race, columns for a jump, squares for an orbit. */
    AUTO,

    ROWS,
    COLUMNS,
    GRID,
    OVERLAY
}
