//! How often an attempt becomes a city, in any world.

use mansion_base::{Change, Version};

/// The chances for an attempt beyond the central void and within the first ring of void.
///
/// They were sampled from 2,000,000 attempts of 40,000 seeds and from 1,000,000 cities, and each is
/// good to about 0.001.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CityOdds {
    /// That it lies on an island.
    pub island: f64,
    /// That it becomes a city.
    pub city: f64,
    /// That a city has a ship.
    pub ship_in_city: f64,
}

impl CityOdds {
    /// The chances in a release of Java Edition.
    pub const fn of(version: Version) -> Self {
        // Most ground is near y 60, so measuring it a block too high made many more cities.
        let city = if version.has(Change::HeightMaps) { 0.097 } else { 0.145 };
        let ship_in_city = if version.has(Change::SeededCities) { 0.535 } else { 0.531 };
        Self { island: 0.434, city, ship_in_city }
    }

    /// That an attempt becomes a city with a ship.
    pub const fn ship(&self) -> f64 {
        self.city * self.ship_in_city
    }
}
