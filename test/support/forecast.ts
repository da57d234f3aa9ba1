/** An answer of Open-Meteo's. */
export const FORECAST = {
  current: { temperature_2m: 4, weather_code: 3, wind_speed_10m: 12 },
  daily: {
    time: ['2027-03-03'],
    weather_code: [61],
    temperature_2m_max: [9],
    temperature_2m_min: [2],
    precipitation_probability_max: [80],
  },
};
