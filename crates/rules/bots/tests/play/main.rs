mod balance;
mod conduct;
mod fairness;
mod main_event;
mod rushing;
mod scene;
