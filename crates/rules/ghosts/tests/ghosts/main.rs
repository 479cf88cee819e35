mod bouts;
mod conduct;
mod files;
mod likeness;
mod scripted;
