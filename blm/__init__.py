"""Big League Manager nights."""
