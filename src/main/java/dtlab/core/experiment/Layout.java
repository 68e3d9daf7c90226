package dtlab.core.experiment;

/** How the lanes share the picture. */
public enum Layout {
    ROWS,
    COLUMNS,
    GRID,
    OVERLAY
}
