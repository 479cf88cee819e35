mod bad_packets;
mod connection;
mod lossy;
mod players;
mod rollback;
mod table;
mod watching;
