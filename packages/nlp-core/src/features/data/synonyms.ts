// Model-written from general knowledge of English and of how people write reviews.

/** Each line holds words that mean the same in reviews of any product. The most used of them names the feature. */
export const synonymLines = `
  atmosphere, ambience, ambiance, vibe, environment
  decor, décor, decoration
  staff, employee, personnel, staff member, worker
  waiter, waitress, server, waitstaff, wait staff
  host, hostess
  customer service, customer support, customer care, tech support, technical support, support team
  shipping, delivery, shipment
  packaging, packing
  warranty, guarantee
  instruction, manual, user manual, instruction manual, documentation
  installation, setup, set-up
  reservation, booking
  wait, wait time, waiting time
  portion, portion size, serving
  food, cuisine
  drink, beverage
  appetizer, starter
  vegetable, veggie
  taste, flavor
  smell, scent, odor, fragrance, aroma
  fabric, material, cloth
  build, construction, workmanship, craftsmanship
  fit, fitting
  airflow, air flow, air output, blowing
  pants, pant, trousers
  jeans, jean
  screen, display
  sound, audio
  microphone, mic
  picture, photo, pic, image, photograph
  cord, cable, wire, power cord, power cable
  adapter, adaptor
  remote, remote control
  battery life, battery backup, battery back up
  connection, connectivity
  noise cancellation, noise cancelation, noise cancelling, noise canceling, noise isolation, noise reduction
  touchpad, trackpad, mousepad
  processor, cpu
  operating system, os
  interface, user interface, ui
  app, application
  ad, advert, advertisement, advertising, commercial
  bug, glitch
  login, log in, sign in
  earphone, headphone, headset
  earbud, ear bud, bud, ear tip, eartip
  laptop, notebook
  phone, cellphone, smartphone, mobile phone, mobile
  tv, television
  amp, amplifier
  magazine, mag
  store, shop
  fridge, refrigerator
  sofa, couch
  bathroom, restroom, washroom
  elevator, lift
  air conditioning, air conditioner, aircon, ac
  front desk, reception desk`;

/** Real words that are often typed for another, as `typed=meant`. */
export const soundAlikes = `chord=cord base=bass desert=dessert drier=dryer waste=waist peddle=pedal sent=scent add=ad
  mike=mic suit=suite pallet=palette lense=lens`;

/** Verbs that name a feature, as `verb=feature`. Others are learned from how they are used. */
export const featureVerbs = `fit=fit ship=shipping deliver=delivery package=packaging install=installation
  assemble=assembly charge=charging connect=connection pair=pairing sound=sound taste=taste smell=smell design=design
  perform=performance navigate=navigation boot=boot locate=location`;
