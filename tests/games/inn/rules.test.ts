// Loading and warming up the rules takes longer than testing them, so the cases share one process.
import './chronicle.cases';
import './combat.cases';
import './friends.cases';
import './guests.cases';
import './house.cases';
import './keeper.cases';
import './kitchen.cases';
import './progress.cases';
import './properties.cases';
import './road.cases';
import './running.cases';
import './staff.cases';
import './stories.cases';
