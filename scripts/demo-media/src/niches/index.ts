import type { Niche } from '../brief'
import { artsCrafts } from './arts-crafts'
import { automotive } from './automotive'
import { babyKids } from './baby-kids'
import { beautySkincare } from './beauty-skincare'
import { booksEducation } from './books-education'
import { electronicsTech } from './electronics-tech'
import { fashion } from './fashion'
import { foodDrink } from './food-drink'
import { furniture } from './furniture'
import { gaming } from './gaming'
import { healthSupplements } from './health-supplements'
import { homeGarden } from './home-garden'
import { homeDecor } from './home-decor'
import { jewelry } from './jewelry'
import { kitchen } from './kitchen'
import { musicInstruments } from './music-instruments'
import { other } from './other'
import { petSupplies } from './pet-supplies'
import { sportsOutdoors } from './sports-outdoors'
import { toysGames } from './toys-games'

export const niches: Niche[] = [
  artsCrafts,
  automotive,
  babyKids,
  beautySkincare,
  booksEducation,
  electronicsTech,
  fashion,
  foodDrink,
  furniture,
  gaming,
  healthSupplements,
  homeGarden,
  homeDecor,
  jewelry,
  kitchen,
  musicInstruments,
  other,
  petSupplies,
  sportsOutdoors,
  toysGames,
]
