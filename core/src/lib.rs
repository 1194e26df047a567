//! Elliptic-curve arithmetic with fast endomorphisms.
#![no_std]
