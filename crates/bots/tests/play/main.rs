mod balance;
mod conduct;
mod fairness;
mod scene;
