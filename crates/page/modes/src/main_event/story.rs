//! The arcade's words, in the order of the fighters' files.

use sim::main_event::tables::FIGHTER_COUNT;

pub struct Story {
    pub rival: u8,
    /// What the rival says before their match.
    pub challenge: &'static str,
    pub ending: &'static str,
}

pub const BOSS_SAYS: &str = "Nine hundred years unbeaten. Do try to make it interesting.";

pub static STORIES: [Story; FIGHTER_COUNT] = [
    Story {
        rival: 4,
        challenge: "Still doing the same ten drills? I will be home before you finish one.",
        ending: "Asked for the secret, CYAN says that there is none, and nobody believes it. The next morning the champion is \
            back in the gym at six. This time there is a queue of children at the door.",
    },
    Story {
        rival: 3,
        challenge: "You may walk toward me for as long as you like.",
        ending: "MAGMA wanted the belt for its buckle, the one metal that will not melt. It makes a fine ladle. The first soup \
            that the volcano has ever served is too hot for every guest, and they all ask for more.",
    },
    Story {
        rival: 5,
        challenge: "You have left slime on everything that I own. Hold still.",
        ending: "The prize money buys back the swamp where TOXIC hatched, a week before it was to be drained. A sign goes up: \
            Visitors Welcome. It dissolves by noon, but it was meant.",
    },
    Story {
        rival: 1,
        challenge: "One hug. That is all that I have ever asked.",
        ending: "VOID fought for a champion's one wish, and wishes to be left alone. The silence is perfect for three days. \
            On the fourth, a very long arm reaches across the stars and knocks on MAGMA's door.",
    },
    Story {
        rival: 0,
        challenge: "Fast is good. Show me that you can also stand still.",
        ending: "VOLT takes the belt on a lap of the galaxy, and gets back before the cheering has stopped. For the first time \
            there is nowhere to hurry to. VOLT sits on the edge of the ring, and hears all of it.",
    },
    Story {
        rival: 2,
        challenge: "Such tidy little traps. I am going to step on all of them.",
        ending: "QUARTZ planned every round of this night four centuries ago, down to the last blow. The plan ends here. On a \
            clean sheet of crystal, the champion writes: Tomorrow, see what happens.",
    },
];
