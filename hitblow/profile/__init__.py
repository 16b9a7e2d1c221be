"""What is kept between launches, in one SQLite file."""
