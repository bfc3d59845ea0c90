//! The colours of pictures.
