print("20\N{DEGREE SIGN}")
