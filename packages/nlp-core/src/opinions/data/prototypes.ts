// Typical review clauses of each polarity, model-written from general knowledge, one a line. Many hold no opinion
// word, since those are the ones that the lexicon leaves to an encoder.

/** Clauses that praise. */
export const positivePrototypes = `
the food was delicious
the staff are friendly and attentive
the battery life is excellent
it is very easy to set up
great value for the money
the room was spotless
the sound is rich and clear
the fabric is soft and flattering
the app runs smoothly
I love the design
the battery gets me through two whole days
it starts up in seconds
they replaced it the next day at no cost
the waiter remembered our names
the owner came over and brought us dessert on the house
you have to get the lamb
order the noodles and thank me later
we finished every last bite
the meat falls off the bone
I keep coming back for the tacos
the portions are enough for two
the wine list has something for everyone
it tastes just like my grandmother's cooking
the bread is baked in house every morning
our glasses were never empty
we were seated right away
the terrace looks out over the water
the hotel is two minutes from the station
they upgraded us to a suite
I slept like a baby
the colors really pop on this screen
it handles every game I throw at it
it has plenty of storage for all my photos
it comes with all the software you need
the keys light up so I can type in the dark
it weighs next to nothing
it still looks new after three years
it slips right into my bag
it arrived a day early
support answered on the first ring
I get compliments every time I wear it
it dries my hair in half the time
I bought a second one for my sister
I use this feature every single day
no problems at all so far
it has never crashed
the price is the reason I chose it
it is head and shoulders above the others
the atmosphere makes you want to linger
it does everything I need`;

/** Clauses that complain. */
export const negativePrototypes = `
the food was terrible
the staff are rude and slow
the battery life is poor
it is very hard to set up
not worth the money
the room was dirty
the sound is tinny and muffled
the fabric is itchy and unflattering
the app keeps crashing
I hate the design
the battery is empty after an hour
it takes ten minutes to start
I had to send it in for repair three times
the waiter never came back to our table
the manager did nothing about it
we had to ask for water again and again
we waited an hour for our food
they brought the wrong order
we left most of it on the plate
the meat was all fat and bone
there was a hair in my soup
I was still hungry afterwards
it tasted like it came out of a can
they charged us for things we did not order
the tables are on top of each other
we could not hear each other talk
we could hear everything through the walls
the shower barely dripped
they lost our reservation
the window faced a brick wall
lines appeared across the screen
it shuts off by itself
the cursor jumps all over the place
it will not connect to the network
the keys stopped responding
it gets so hot that I cannot touch it
the paint is coming off already
there is no way to turn this off
it does not come with a charger
the warranty does not cover it
support kept transferring me from one person to the next
they told me I would have to pay for the repair
the package arrived three weeks late
the seams opened after one wash
it made me look like a sack
sparks came out of the back
the update deleted all my files
an ad plays after every song
I wish it had more ports
it went back to the store`;

/** Clauses that only state. */
export const neutralPrototypes = `
I put the lid in the drawer
we went there for dinner on Friday
I had the chicken and my friend had the fish
we ordered two appetizers and a bottle of wine
we sat at the bar
I asked the waiter for the check
we made a reservation for eight
the dish comes with rice and beans
they serve lunch from noon
we looked at the menu
we stopped in for drinks after work
I usually get takeout
the kitchen is at the back
our room was on the third floor
we checked in at three
breakfast is served in the lobby
we parked across the street
I use it for email and documents
it runs the same operating system as my desktop
it has a fifteen inch screen
the ports are on the left side
I installed the software from the disc
I plugged in the charger
I connected it to an external monitor
I called the support number
I bought the extended warranty
I copied my files to the hard drive
I plan to add more memory later
press the button to open the settings
the box contains a cable and a manual
I ordered a medium in blue
I wear it with jeans
I wash it in cold water
the cover is made of plastic
it has two speed settings
I paid with a card
I downloaded the app last month
I logged in to my account
my last one was a different brand
I have not tried the camera yet`;
