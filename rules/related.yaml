# Which tools belong in one task though no value flows between them.
related:
  # Two reads are about the same thing when each takes a parameter whose name ends in the same
  # one of these words.
  topics:
    place: [city, location, address, place, country, destination, zip, postcode, airport]
    company: [company, symbol]
  # A read that is about one of these, or that needs one, may be worth a reminder or a message.
  occasions: [weather, forecast, event, meeting, appointment, flight, train, schedule, holiday,
    traffic, deadline, city, date]
  # What is then created or sent.
  follow_ups: [reminder, alarm, message, email, sms, notification, todo]
