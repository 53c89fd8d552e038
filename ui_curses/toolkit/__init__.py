"""What every page is built from: input, drawing, bars, dialogs and card art."""
