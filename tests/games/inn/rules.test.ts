// Loading and warming up the rules takes longer than testing them, so the cases share one process.
import './guests.cases';
import './house.cases';
import './keeper.cases';
import './kitchen.cases';
import './properties.cases';
import './staff.cases';
