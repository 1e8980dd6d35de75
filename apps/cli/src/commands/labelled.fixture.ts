// Model-written and model-labelled.
export const labelledCsv = `text,categories
The parcel arrived a week late.,delivery
Shipping was very quick.,delivery
The courier left the parcel in the rain.,delivery
It arrived the next morning.,delivery
Far too expensive.,price
A bargain at this price.,price
Not worth the money.,price
The price is fair.,price
Cheap and it arrived early.,price|delivery
Expensive and the parcel was late.,price|delivery
I bought it for my mother.,
We use it on Sundays.,
`;
